Feature: Gherkin syntax errors

  Scenario: One
    Given submit a
    Thne job a is running
    And the running jobs are:
      | job | token |
      | a   |

  Scenario: Two
    When this script runs:
      """
      submit a
