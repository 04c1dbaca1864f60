Feature: Offers and loans
  An offer keeps a device for one person for 120 minutes. Claiming it starts a loan of 480.

  Background:
    Given dev1 is stocked as a pixel

  @H3
  Rule: Only its holder can take an offer, and only before it runs out
    119 minutes after it was made is in time; 120 is not. Any other claim is refused as no-offer.

    Scenario: Pressing claim first does not help
      Given ana requests a pixel at 0
      And ben requests a pixel at 5
      When ben claims the pixel at 10
      Then it is rejected because no-offer
      And ana is offered dev1
      And ben is number 1 for the pixel

    Scenario: Minute 119 is in time
      Given ana requests a pixel at 10
      When ana claims the pixel at 129
      Then it is accepted
      And the loans are ana dev1 at 129

    Scenario: Minute 120 is too late
      Given ana requests a pixel at 10
      When ana claims the pixel at 130
      Then it is rejected because no-offer
      And there are no loans

    Scenario: A device on the shelf cannot be claimed without asking
      When ana claims the pixel
      Then it is rejected because no-offer
      And the shelf holds dev1

    Scenario: An offer is claimed only once
      Given ana requests a pixel at 0
      And ana claims the pixel at 1
      When ana claims the pixel at 2
      Then it is rejected because no-offer
      When ana claims dev1
      Then it is rejected because no-offer
      And the loans are ana dev1 at 1

    Scenario: An offer on one model is no claim on another
      Given tab1 is stocked as an ipad
      And ana requests a pixel
      When ana claims the ipad
      Then it is rejected because no-offer
      And ana is offered dev1

    Scenario: A claim that names a device needs the offer of that very device
      Given dev2 is stocked as a pixel
      And ana requests a pixel
      And ben requests a pixel
      When ana claims dev2
      Then it is rejected because no-offer
      When ana claims dev1
      Then it is accepted
      And ana is borrowing dev1

    Scenario: When two claim at once, the holder wins in either order
      Given ana requests a pixel
      And ben requests a pixel
      When race ben claims the pixel | ana claims the pixel at 5
      Then exactly 1 is accepted
      And the loans are ana dev1 at 5
      And the pixel queue is ben

  @H4
  Rule: An offer that nobody claims lapses, and its holder has lost their place
    That frees the device there and then, so the next offer counts from the lapse.

    Scenario: A lapsed offer goes to the next in line
      Given ana requests a pixel at 0
      And ben requests a pixel at 5
      When the clock reaches 119
      Then ana is offered dev1
      When the clock reaches 120
      Then ana has lapsed for the pixel
      And ana is not queued for a pixel
      And the offers are ben dev1 until 240

    Scenario: The next offer counts from the lapse, not from when someone looks
      Given ana requests a pixel at 0
      And ben requests a pixel at 5
      When ben claims the pixel at 240
      Then it is rejected because no-offer
      And ben has lapsed for the pixel

    Scenario: The next in line has the full time, however long they queued
      Given ana requests a pixel at 0
      And ben requests a pixel at 5
      When ben claims the pixel at 239
      Then the loans are ben dev1 at 239

    Scenario: Someone who lapsed and asks again starts at the back
      Given ana requests a pixel at 0
      And ben requests a pixel
      And cy requests a pixel
      When ana requests a pixel at 130
      Then the pixel queue is cy, ana
      And ana has not lapsed for the pixel

    Scenario: A lapse is forgotten with a new offer
      Given ana requests a pixel at 0
      When ana requests a pixel at 120
      Then ana is offered dev1
      And ana has not lapsed for the pixel

    Scenario: Offers can be set to last longer or shorter
      Given offers last 5 minutes
      And ana requests a pixel at 0
      When the clock reaches 4m59s
      Then ana is offered dev1
      When 1 second passes
      Then ana has lapsed for the pixel

  @H5
  Rule: A loan lasts 480 minutes from the claim, and then the device comes back by itself

    Scenario: A loan counts from the claim, not from the offer
      Given ana requests a pixel at 0
      And ben requests a pixel
      When ana claims the pixel at 30
      And the clock reaches 509
      Then ana is borrowing dev1
      And there are no offers
      When the clock reaches 510
      Then ana is not borrowing dev1
      And the offers are ben dev1 until 630

    Scenario: An offer that was claimed does not lapse
      Given ana requests a pixel at 0
      And ben requests a pixel
      And ana claims the pixel at 30
      When the clock reaches 120
      Then ana is borrowing dev1
      And ana is not offered dev1
      And ben is not borrowing dev1
      And the pixel queue is ben

    Scenario: Loans that have ended stay on the record
      Given ben requests a pixel at 0
      And ben claims the pixel at 1
      And ana requests a pixel at 500
      When ana claims the pixel at 501
      Then the loans are:
        | person | device | at  |
        | ben    | dev1   | 1   |
        | ana    | dev1   | 501 |

    Scenario: Loans can be set to last longer or shorter
      Given loans last 3 weeks
      And ana requests a pixel
      And ana claims the pixel
      When 20 days pass
      Then ana is borrowing dev1
      When 1 day passes
      Then the shelf holds dev1

  @H6
  Rule: Whatever is due happens before an event, in order of time and then of device id
    That includes the lapses and returns which these themselves cause.

    Scenario: Lapses cascade down the queue while nobody is looking
      Given ana requests a pixel at 0
      And ben requests a pixel
      And cy requests a pixel
      And dee requests a pixel
      When dee claims the pixel at 400
      Then it is accepted
      And ben has lapsed for the pixel
      And cy has lapsed for the pixel

    Scenario: A return sets off lapses of its own
      Given ana requests a pixel at 0
      And ana claims the pixel
      And ben requests a pixel
      And cy requests a pixel
      When the clock reaches 719
      Then the offers are cy dev1 until 720

    Scenario: What is due in the very minute of an event comes first
      Given ana requests a pixel at 0
      And ana claims the pixel
      And ben requests a pixel
      When ben claims the pixel at 480
      Then the loans are ana dev1 at 0, ben dev1 at 480

    Scenario: A return and a lapse in the same minute go by device id, here the return first
      Given dev2 is stocked as a pixel
      And ana requests a pixel at 0
      And ana claims the pixel
      And ben requests a pixel at 360
      And cy requests a pixel
      And dee requests a pixel
      When the clock reaches 480
      Then the offers are cy dev1, dee dev2

    Scenario: A lapse and a return in the same minute go by device id, here the lapse first
      Given dev2 is stocked as a pixel
      And eli requests a pixel at 0
      And ana requests a pixel
      And ana claims dev2
      And ben requests a pixel at 360
      And cy requests a pixel
      And dee requests a pixel
      When the clock reaches 480
      Then the offers are cy dev1, dee dev2

    Scenario: Returns in the same minute go by id as text, not by order of claim
      Given stock ipad: tab2, tab10
      And ana requests an ipad at 0
      And ben requests an ipad
      And ben claims tab2
      And ana claims tab10
      And cy requests an ipad
      And dee requests an ipad
      When the clock reaches 480
      Then the offers are cy tab10, dee tab2

    Scenario: An earlier time comes before a smaller id
      Given dev2 is stocked as a pixel
      And ana requests a pixel at 0
      And ben requests a pixel
      And ben claims dev2 at 1
      And ana claims dev1 at 2
      And cy requests a pixel
      And dee requests a pixel
      When the clock reaches 500
      Then the offers are cy dev2 until 601, dee dev1 until 602

    Scenario: The cascades of two devices take turns
      Given dev2 is stocked as a pixel
      And ana requests a pixel at 0
      And ben requests a pixel at 60
      And cy requests a pixel
      And dee requests a pixel
      And eli requests a pixel
      And fay requests a pixel
      When the clock reaches 300
      Then the offers are eli dev1 until 360, fay dev2 until 420
