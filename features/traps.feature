Feature: Traps for implementations
  Each of these stories is harmless to the rules, and catches a kind of mistake that real code
  makes and that shorter stories miss. They matter most when given to `nextup conform`.

  @P1
  Scenario: A job at the back of the waiting list is as much a duplicate as one at its head
    Given a pool with 1 worker and 3 waiting places
    And job a is submitted
    And job b is submitted
    And job c is submitted
    When job c is submitted
    Then it is rejected because duplicate
    And the waiting jobs are b, c

  @P1
  Scenario Outline: Ids that are nearly alike are two jobs: <first> and <second>
    Given a pool with 2 workers
    And job <first> is submitted
    When job <second> is submitted
    Then it is accepted
    When job <second> is cancelled
    Then the running jobs are <first> token 1

    Examples:
      | first    | second   |
      | job_0001 | job_0002 |
      | ab       | a        |
      | a-b      | a_b      |
      | Aa       | BB       |
      | 10       | 2        |
      | valueOf  | toString |

  @P3 @P6
  Scenario: Every cancelled waiter gives its place back, however many there have been
    Given a pool with 1 worker and 1 waiting place
    And job a is submitted
    And job b is submitted
    And job b is cancelled
    And job c is submitted
    And job c is cancelled
    And job d is submitted
    And job d is cancelled
    When job e is submitted
    Then the waiting jobs are e

  @P4 @P7
  Scenario: Tokens go on counting, and the list keeps its order, as many jobs pass through
    Given a pool with 3 workers and 3 waiting places
    And job a is submitted
    And job b is submitted
    And job c is submitted
    And job d is submitted
    And job e is submitted
    When job a completes
    And job f is submitted
    And job b completes
    And job g is submitted
    And job c completes
    And job h is submitted
    And job d completes
    And job i is submitted
    And job e completes
    And job f completes
    Then the running jobs are g token 7, h token 8, i token 9

  @P6 @P7
  Scenario: A waiter that was cancelled and submitted again starts in its new turn
    Given job a is submitted
    And job b is submitted
    And job b is cancelled
    And job c is submitted
    And job b is submitted
    When job a completes
    Then the running jobs are c token 2
    When job c completes
    Then the running jobs are b token 3

  @P8
  Scenario: The token of every earlier run is stale, not just that of the last
    Given job a is submitted
    And job a completes
    And job a is submitted
    And job a completes
    And job a is submitted
    When job a completes with token 1
    Then it is rejected because stale-token

  @P8
  Scenario Outline: A token that only resembles the right one is stale: <token>
    Given job a is submitted
    When job a completes with token <token>
    Then it is rejected because stale-token

    Examples:
      | token |
      | 10    |
      | 257   |
      | 65537 |

  @H1
  Scenario: Claiming one model costs nobody their place for another
    Given dev1 is stocked as a pixel
    And tab1 is stocked as an ipad
    And ben requests an ipad
    And ana requests an ipad
    And ana requests a pixel
    When ana claims the pixel
    Then ana is number 1 for an ipad

  @H1 @H6
  Scenario: An offer passes down a long queue while nothing else happens
    Given dev1 is stocked as a pixel
    And ana requests a pixel
    And ben requests a pixel
    And cy requests a pixel
    And dee requests a pixel
    And eli requests a pixel
    And fay requests a pixel
    And gus requests a pixel
    And hal requests a pixel
    And ivy requests a pixel
    And jo requests a pixel
    And kim requests a pixel
    And lou requests a pixel
    And max requests a pixel
    And ned requests a pixel
    And oz requests a pixel
    And pat requests a pixel
    And quin requests a pixel
    And rae requests a pixel
    When 34 hours pass
    Then the offers are rae dev1 until 36h

  @H1
  Scenario: A person and a model are two names, however they would read when joined
    Given dev1 is stocked as a "lab:pixel"
    And dev2 is stocked as a pixel
    And ben requests a pixel
    And "ana:lab" requests a pixel
    When ana requests a "lab:pixel"
    Then ana is offered dev1

  @H5
  Scenario: Two loans to one person each come back in their own time
    Given dev1 is stocked as a pixel
    And dev2 is stocked as a pixel
    And ana requests a pixel at 0
    And ana claims a pixel at 0
    And ana requests a pixel at 30
    And ana claims a pixel at 30
    And ben requests a pixel at 40
    And cy requests a pixel at 40
    When the clock reaches 510
    Then the offers are ben dev1 until 600, cy dev2 until 630

  @H6
  Scenario: Three offers that lapse together pass on in id order, as text
    Given dev2 is stocked as a pixel
    And dev3 is stocked as a pixel
    And dev10 is stocked as a pixel
    And ana requests a pixel
    And ben requests a pixel
    And cy requests a pixel
    And dee requests a pixel
    And eli requests a pixel
    When the clock reaches 120
    Then the offers are dee dev10, eli dev2

  @H6
  Scenario: Five lapses all happen before the one claim that follows them
    Given dev1 is stocked as a pixel
    And ana requests a pixel
    And ben requests a pixel
    And cy requests a pixel
    And dee requests a pixel
    And eli requests a pixel
    And fay requests a pixel
    When fay claims a pixel at 10h
    Then the loans are fay dev1 at 10h
