Feature: Giving back and giving up
  People finish early, and change their minds.

  Background:
    Given dev1 is stocked as a pixel

  @H7
  Rule: Returning ends a loan and frees its device
    It ends the person's oldest running loan of the model, or their loan of the device they name.
    With none, it is refused as no-loan. Loans can be set to last until returned.

    Scenario: A device that is returned early goes to the next in line at once
      Given ana requests a pixel at 0
      And ana claims the pixel
      And ben requests a pixel
      When ana returns the pixel at 45
      Then it is accepted
      And the offers are ben dev1 until 165

    Scenario: After a return, neither the old offer nor the old due time counts
      Given ana requests a pixel at 0
      And ana claims the pixel at 5
      And ben requests a pixel
      And ana returns the pixel at 20
      When ana claims the pixel at 21
      Then it is rejected because no-offer
      When ben claims the pixel at 60
      And the clock reaches 485
      Then ben is borrowing dev1

    Scenario: Of two loans of one model, the older is returned
      Given dev2 is stocked as a pixel
      And ben requests a pixel
      And ana requests a pixel
      And ana claims dev2
      And ben no longer wants a pixel
      And ana requests a pixel
      And ana claims dev1
      When ana returns the pixel
      Then the shelf holds dev2
      When ana returns the pixel
      Then the shelf holds dev1, dev2

    Scenario: Naming the device returns that one
      Given dev2 is stocked as a pixel
      And ana requests a pixel
      And ana claims dev1
      And ana requests a pixel
      And ana claims dev2
      When ana returns dev2
      Then it is accepted
      And ana is borrowing dev1
      And the shelf holds dev2

    Scenario Outline: Only the borrower can return a device
      Given ana requests a pixel
      And ana claims the pixel
      When ben returns <what>
      Then it is rejected because no-loan
      And ana is borrowing dev1

      Examples:
        | what      |
        | the pixel |
        | dev1      |

    Scenario Outline: An offer is not a loan
      Given ana requests a pixel
      When ana returns <what>
      Then it is rejected because no-loan
      And ana is offered dev1
      And ana is not borrowing dev1

      Examples:
        | what      |
        | the pixel |
        | dev1      |

    Scenario: A loan that has run out cannot be returned
      Given ana requests a pixel at 0
      And ana claims the pixel
      When ana returns the pixel at 480
      Then it is rejected because no-loan

    Scenario: A loan can last until it is returned
      Given loans last until returned
      And ana requests a pixel at 10
      And ana claims the pixel
      When 52 weeks pass
      Then ana is borrowing dev1
      When ana returns the pixel
      Then the shelf holds dev1

  @H8
  Rule: Withdrawing leaves the queue, or declines an offer and frees its device
    Someone with neither a place nor an offer is refused as not-queued.

    Scenario: Those behind move up when someone leaves
      Given ana requests a pixel
      And ben requests a pixel
      And cy requests a pixel
      When ben no longer wants a pixel
      Then it is accepted
      And ben is not queued for a pixel
      And cy is number 1 for the pixel

    Scenario: A declined device is offered on at once, and not to someone who has left
      Given ana requests a pixel at 0
      And ben requests a pixel
      And cy requests a pixel
      And ben no longer wants a pixel at 10
      When ana no longer wants a pixel at 20
      Then it is accepted
      And the offers are cy dev1 until 140

    Scenario: Someone who leaves and comes back starts at the back
      Given ana requests a pixel
      And ben requests a pixel
      And cy requests a pixel
      When ben no longer wants a pixel
      And ben requests a pixel
      Then the pixel queue is cy, ben

    Scenario: The time of a declined offer does not cut the next one short
      Given ana requests a pixel at 0
      And ana no longer wants a pixel at 50
      And ana requests a pixel at 60
      When ana claims the pixel at 179
      Then it is accepted

    Scenario: Withdrawing does not end a loan
      Given ana requests a pixel
      And ana claims the pixel
      When ana no longer wants a pixel
      Then it is rejected because not-queued
      And ana is borrowing dev1

  @H12
  Rule: With one loan each, a borrower cannot ask for the same model until that loan ends
    They are refused as already-borrowing.

    Background:
      Given one loan each
      And ana requests a pixel at 0
      And ana claims the pixel

    Scenario: A borrower cannot line up the next turn as well
      When ana requests a pixel at 479
      Then it is rejected because already-borrowing
      And the pixel queue is empty

    Scenario: Once the loan has run out, the borrower can ask again
      When ana requests a pixel at 480
      Then ana is offered dev1

    Scenario: Once the device is returned, the borrower can ask again
      Given ana returns the pixel at 5
      When ana requests a pixel
      Then ana is offered dev1

    Scenario: Other models, and other people, are not affected
      Given tab1 is stocked as an ipad
      When ana requests an ipad
      And ben requests a pixel
      Then ana is offered tab1
      And the pixel queue is ben
