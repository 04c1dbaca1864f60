Feature: A keyword with nothing after it

  Scenario: Unfinished
    When job a is submitted
    Then
