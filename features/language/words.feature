Feature: Names, times and spellings
  People write as they like, and it means the same.

  Scenario: Short spellings and sentences mix, in any letter case
    Given WORKERS 2
    And submit a
    When Job b Is Submitted
    Then expect active: a, b
    And the running jobs are a, b

  Scenario: Keywords are singular or plural, as reads best
    Given a pool with 1 worker and 2 waiting places
    When job a is submitted
    Then the running job is a
    And no job is waiting

  Scenario Outline: A job can be called almost anything
    When submit <name>
    Then job <name> is running
    And the running jobs are <name> token 1
    When job <name> completes with token 1
    Then expect <name> is not running

    Examples:
      | name            |
      | at              |
      | token           |
      | 007             |
      | 2h              |
      | -               |
      | #12             |
      | ci/build@v1.2   |
      | 設計            |
      | "none"          |
      | "nightly: docs" |
      | “Q3 report”     |

  Scenario: People, models and devices match in any letter case
    Given dev1 is stocked as a "Pixel 8 Pro"
    When Zoë requests a "pixel 8 pro"
    And ZOË claims DEV1
    Then the loans are zoë Dev1

  Scenario Outline: A length of time can be written in many ways
    Given dev1 is stocked as a pixel
    And offers last <length>
    When ana requests a pixel at 0
    Then the offers are ana dev1 until 90

    Examples:
      | length            |
      | 90                |
      | 1h30m             |
      | 1.5h              |
      | 5400s             |
      | 90 min            |
      | 1 hour 30 minutes |

  Scenario Outline: A time of day is on the current day, unless it names another
    Given dev1 is stocked as a pixel
    And the clock reaches Tue 8:00
    When ana requests a pixel at <time>
    And ana claims the pixel
    Then the loans are ana dev1 at <minute>

    Examples:
      | time       | minute |
      | 9:30       | 2010   |
      | 12pm       | 2160   |
      | 7:15 pm    | 2595   |
      | Wed 12am   | 2880   |
      | day 9 9:00 | 12060  |

  Scenario: A later setting replaces an earlier one, and stock does not count as an event
    Given offers last 1h
    And dev1 is stocked as a pixel
    And 10 minutes pass
    And offers last 30m
    When ana requests a pixel
    And dev2 is stocked as a pixel
    Then it is accepted
    And the offers are ana dev1 until 40

  Scenario: A table's columns come in any order, and an empty cell is not checked
    Given stock pixel: dev1, dev2
    When ana requests a pixel
    And ben requests a pixel at 5
    Then the offers are:
      | Until | Person | Device |
      | 125   |        |        |
      |       | ana    | dev1   |

  Scenario: A script can stand in for many steps
    When this script runs:
      """
      # One worker, so the second job waits.
      submit a
      submit b  # a comment may follow a statement
      expect waiting b
      """
    Then job a is running

  Scenario: Jobs and workers are counted
    Given workers 2
    When submit a
    Then expect 1 running
    And expect 1 idle
    When submit b
    And submit c
    Then expect 1 waiting
    And expect c is number 1
    And expect 0 idle

  Scenario: A job's ending holds until it is submitted again
    Given submit a
    And submit b
    When cancel b
    And complete a
    Then job a is completed
    And job b is cancelled
    When submit b
    Then job b is not cancelled

  Scenario: People, devices and loans are counted
    Given stock pixel: dev1, dev2
    When request ana pixel
    Then expect ana is offered pixel
    And expect 1 available of pixel
    And expect dev2 is available
    And expect dev1 is not available
    When claim ana pixel at 30
    And retire dev2
    And request ben pixel
    Then expect ana is borrowing pixel
    And expect ben is not offered pixel
    And expect ana has 1 loan
    And expect 1 queued for pixel
    And expect dev1 is due at 510
    And dev2 is retired
