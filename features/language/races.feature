Feature: Events that arrive together
  A race tries every order. What is expected afterwards must hold in all of them.

  Scenario: Of three who want the last place, exactly one gets it
    Given a pool with 1 worker and 1 waiting place
    And job a is submitted
    When race submit b | submit c | submit d
    Then exactly 1 is accepted
    And job a is running

  Scenario: A lane keeps its own order
    When race submit a then cancel a | submit b
    Then exactly 3 are accepted
    And the running jobs are b

  Scenario: Later lines run in every order, which can bring them together again
    Given job a is submitted
    And job b is submitted
    When race submit c | submit d
    And job c is cancelled
    Then the waiting jobs are b, d
    When job a completes
    Then the running jobs are b token 2

  Scenario: A race leaves all that it does not touch as it was
    Given stock pixel: dev1, dev2, dev3
    And tab1 is stocked as an ipad
    And dev3 is retired
    And ana requests a pixel at 0
    And ana claims the pixel
    And ben requests a pixel at 10
    And cy requests a pixel
    When race submit a | submit a at 20
    Then exactly 1 is accepted
    And the offers are ben dev2 until 130
    And the shelf holds tab1
    And ana is borrowing dev1
    When dee requests a pixel
    Then the pixel queue is cy, dee
    When ana returns the pixel
    And ben claims the pixel
    And dev3 is retired
    Then it is rejected because already-retired
    And the offers are cy dev1 until 140
    And the loans are ana dev1 at 0, ben dev2 at 20

  Scenario: A delivery can race with a request
    Given stock pixel: none
    When race ana requests a pixel | dev1 is stocked as a pixel
    Then ana is offered dev1
