Feature: Scenarios that must fail under both runners, and similar ones that must pass

  Background:
    Given a pool with 1 worker and 1 waiting place
    And dev1 is stocked as a pixel
    And job first is submitted
    And it is accepted

  Scenario: A list mismatch
    Then the running jobs are first token 2

  Scenario: A failure followed by a pass
    Then no jobs are running
    And job first is running

  Scenario: No expectation of its own
    When job b is submitted

  Scenario: No event of its own
    Then it is accepted

  Scenario: A misspelled name
    Then job frist is not waiting

  Scenario: A misspelled keyword
    When job b is submited
    Then job first is running

  Scenario: A setting after an event
    Given a pool with 2 workers
    Then job first is running

  Scenario: A cell mismatch
    Then the running jobs are:
      | job   | token |
      | first | 7     |

  Scenario: A misspelled column
    Then the running jobs are:
      | job   | tokn |
      | first | 7    |

  Scenario: A colon with no table
    Then the waiting jobs are:

  Scenario: A table with no colon
    Then job first is running
      | job |

  Scenario: A doc string on another step
    Then the running jobs are:
      """
      first
      """

  Scenario: A failure inside a script
    When this script runs:
      """
      cancel first
      expect first is running
      """

  Scenario: An expectation that fails in one race order
    When race submit b | submit c
    Then job b is waiting

  Scenario Outline: <title>
    Then the running jobs are first token <token>

    Examples:
      | title                   | token |
      | Passes with its token   | 1     |
      | Fails with another      | 2     |
      | Fails with no token set |       |

  Scenario: Passes with an empty cell and an empty row
    Then the running jobs are:
      | Token | Job   |
      |       | first |
      |       |       |

  Scenario: Passes with only a header for an empty list
    Then the waiting jobs are:
      | job |

  Scenario: Passes with its only expectation in a script
    When This Script Runs:
      """
      expect first is running
      """
