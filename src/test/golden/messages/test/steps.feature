Feature: Mistakes in steps and tables

  Scenaro: A misspelt title would hide its steps
    Given submit a
    Then job a is running

  Scenario: A misspelt first keyword would hide its step
    Gven a pool with 2 workers
    When submit a
    Then job a is running

  Scenario: Tables
    Given the stock is:
      | device | model |
      | dev1   | pixel |
      | DEV1   | pixel |
    And submit a
    Then the running jobs are:
      | job | tokn |
    And the running jobs are:
      | job | token |
      | a   | one   |
    And job a is running
      | job |

  Scenario: A script
    When this script runs:
      """
      submit a
      cancle a
      """

  Scenario Outline: Placeholders
    When submit a at <time>
    Then job <jbo> is running

    Examples:
      | time | job |
      | 9:75 | a   |

  Scenario Outline: No rows
    Then job <job> is running

    Examples:
      | job |
