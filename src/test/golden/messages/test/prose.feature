Feature: Descriptions that resemble steps are valid
  When nobody claims it
  example: the phone lab

  Scenario: Prose above the steps
    when a phone is free, it is offered.
    Ana requests a pixel.

    Given submit a
    Then job a is running
