Feature: A stock that changes
  Devices arrive, break, and come back from repair.

  @H9
  Rule: Devices that are stocked later are freed at that time, in id order

    Scenario: A new device goes to whoever has waited longest
      Given stock pixel: none
      And ana requests a pixel at 0
      And ben requests a pixel
      When dev1 is stocked as a pixel at 60
      Then the offers are ana dev1 until 180
      And the pixel queue is ben

    Scenario: A delivery is handed out in id order, however it is listed
      Given stock pixel: none
      And ana requests a pixel
      And ben requests a pixel
      When the stock is:
        | device | model |
        | dev3   | pixel |
        | dev2   | pixel |
        | dev10  | pixel |
      Then the offers are ana dev10, ben dev2
      And the shelf holds dev3

    Scenario: What was due before a delivery happens first
      Given dev2 is stocked as a pixel
      And ana requests a pixel at 0
      And ben requests a pixel
      And cy requests a pixel
      When dev1 is stocked as a pixel at 120
      Then the offers are ben dev2, cy dev1

  @H10
  Rule: A retired device is out of service until it is stocked again
    A loan on it runs to its end. An offer on it is taken back, and its holder rejoins the queue
    in order of original request. Retiring it twice is refused as already-retired.

    Background:
      Given dev1 is stocked as a pixel

    Scenario: A retired device is passed over, even with the smallest id
      Given dev2 is stocked as a pixel
      When dev1 is retired
      Then it is accepted
      And the shelf holds dev2
      When ana requests a pixel
      Then the offers are ana dev2

    Scenario: A device is retired only once
      Given dev1 is retired
      When dev1 is retired
      Then it is rejected because already-retired

    Scenario: A device that is back from repair is offered, and can be retired again
      Given dev1 is retired
      And ana requests a pixel
      When dev1 is stocked as a pixel at 30
      Then the offers are ana dev1 until 150
      When dev1 is retired
      Then it is accepted

    Scenario: A loan on a retired device runs to its end, and then the device stays away
      Given ana requests a pixel at 0
      And ana claims the pixel
      And ben requests a pixel
      When dev1 is retired at 10
      And the clock reaches 479
      Then ana is borrowing dev1
      When the clock reaches 480
      Then there are no offers
      And the shelf is empty
      And the pixel queue is ben

    Scenario: Restocking a device that is on loan does not lend it twice
      Given ana requests a pixel at 0
      And ana claims the pixel
      And ben requests a pixel
      And dev1 is retired
      When dev1 is stocked as a pixel at 20
      Then ana is borrowing dev1
      And there are no offers
      When the clock reaches 480
      Then ben is offered dev1

    Scenario: Losing an offer to a retirement does not cost one's place
      Given ana requests a pixel at 0
      And ben requests a pixel
      When dev1 is retired at 10
      Then there are no offers
      When the clock reaches 200
      Then the pixel queue is ana, ben

    Scenario: The holder is offered another device if one is on the shelf
      Given dev2 is stocked as a pixel
      And ana requests a pixel at 0
      When dev1 is retired at 100
      Then the offers are ana dev2 until 220

    Scenario: Holders rejoin in the order in which they first asked
      Given stock pixel: dev2, dev3
      And ana requests a pixel
      And ben requests a pixel
      And cy requests a pixel
      And dee requests a pixel
      When race dev1 is retired | dev2 is retired | dev3 is retired
      Then the pixel queue is ana, ben, cy, dee
