Feature: Asking for a device
  People ask for a model. Devices are offered to them in the order in which they asked.

  Background:
    Given dev1 is stocked as a pixel

  @H1
  Rule: Every model has its own queue, in order of request
    Someone who is in it, or has a live offer on that model, cannot join again:
    they are refused as already-queued or already-offered.

    Scenario: People queue in the order in which they ask
      When ana requests a pixel
      And cy requests a pixel
      And ben requests a pixel
      Then it is accepted
      And the pixel queue is cy, ben
      And ben is number 2 for the pixel
      And ana is not queued for a pixel

    Scenario: Asking twice gives no second place, and does not cost the first
      Given ana requests a pixel
      And ben requests a pixel
      And cy requests a pixel
      When ben requests a pixel
      Then it is rejected because already-queued
      And the pixel queue is ben, cy

    Scenario: Asking again does not renew an offer
      Given ana requests a pixel at 0
      When ana requests a pixel at 100
      Then it is rejected because already-offered
      And the offers are ana dev1 until 120
      And the pixel queue is empty

    Scenario: One person can wait for one model and be offered another
      Given tab1 is stocked as an ipad
      And ana requests a pixel
      And ben requests a pixel
      When ben requests an ipad
      And ana requests an ipad
      Then the offers are ana dev1, ben tab1
      And the pixel queue is ben
      And the ipad queue is ana

    Scenario: A borrower can queue for the same model again
      Given ana requests a pixel
      And ana claims the pixel
      When ana requests a pixel
      Then ana is queued for a pixel
      When the clock reaches 480
      Then ana is offered dev1

    Scenario: A request for a model with no devices waits
      Given stock ipad: none
      When ana requests an ipad
      Then it is accepted
      And the ipad queue is ana
      And the shelf holds dev1

    Scenario: A long queue keeps its order as people leave and join
      Given ana requests a pixel
      And this script runs:
        """
        request ben pixel
        request cy pixel
        request dee pixel
        request eli pixel
        request fay pixel
        request gus pixel
        request hal pixel
        request ivy pixel
        request jo pixel
        request kim pixel
        """
      When eli no longer wants a pixel
      And hal no longer wants a pixel
      And ben no longer wants a pixel
      And eli requests a pixel
      Then the pixel queue is cy, dee, fay, gus, ivy, jo, kim, eli
      And cy is number 1 for the pixel
      And gus is number 4 for the pixel
      And jo is number 6 for the pixel
      And eli is number 8 for the pixel

  @H2
  Rule: A freed device is offered to the head of its queue, or else goes on the shelf
    The head leaves the queue. A request is offered a device from the shelf at once:
    of several, the one with the smallest id, comparing ids as text.

    Scenario: A device on the shelf is offered at once
      When ana requests a pixel at 15
      Then it is accepted
      And the offers are ana dev1 until 135
      And the shelf is empty

    Scenario: A device that comes back goes to the head of the queue
      Given ana requests a pixel at 0
      And ana claims the pixel
      And ben requests a pixel
      And cy requests a pixel
      When the clock reaches 480
      Then ben is offered dev1
      And cy is not offered dev1
      And the pixel queue is cy

    Scenario: With nobody queued, a device goes back on the shelf
      Given ana requests a pixel at 0
      When the clock reaches 500
      Then the shelf holds dev1
      When ben requests a pixel
      Then the offers are ben dev1 until 620

    Scenario Outline: Of several on the shelf, the smallest id goes first
      Given <larger> is stocked as an ipad
      And <smaller> is stocked as an ipad
      When ana requests an ipad
      Then ana is offered <smaller>

      Examples: Ids are compared as text, by Unicode code point
        | smaller | larger |
        | tab2    | tab3   |
        | tab10   | tab2   |
        | tab1    | tab10  |
        | Z       | a      |
        | ﬁ       | 𝒂      |

    Scenario: The smallest id goes first, not the one that has been idle longest
      Given dev2 is stocked as a pixel
      And ana requests a pixel at 0
      When ben requests a pixel at 120
      Then ben is offered dev1

    Scenario: With two devices, nobody waits for someone else to make up their mind
      Given dev2 is stocked as a pixel
      And ana requests a pixel at 0
      And ben requests a pixel at 5
      When ben claims the pixel at 6
      Then the loans are ben dev2 at 6
      And ana is offered dev1

    Scenario: A device is never offered for another model
      Given stock ipad: none
      And ana requests a pixel at 0
      And ben requests an ipad
      When the clock reaches 120
      Then there are no offers
      And the shelf holds dev1
