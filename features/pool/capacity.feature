Feature: Workers and waiting places
  A pool has a fixed number of workers, and a waiting list that may have a limit.
  Running jobs take no waiting place.

  @P1
  Rule: A job that is running or waiting cannot be submitted again
    It is refused as a duplicate. This is checked before room is.

    Scenario: A running job is not started twice
      Given a pool with 2 workers
      And job a is submitted
      When job a is submitted
      Then it is rejected because duplicate
      And the running jobs are a token 1

    Scenario: A waiting job does not get a second place
      Given job a is submitted
      And job b is submitted
      When job b is submitted
      Then it is rejected because duplicate
      And the waiting jobs are b

    Scenario Outline: In a full pool, a duplicate is still called a duplicate
      Given a pool with 1 worker and 1 waiting place
      And job runner is submitted
      And job waiter is submitted
      When job <job> is submitted
      Then it is rejected because duplicate

      Examples:
        | job    |
        | runner |
        | waiter |

    Scenario Outline: Ids that are only nearly alike are different jobs
      Given a pool with 2 workers
      And job <first> is submitted
      When job <second> is submitted
      Then the running jobs are <first> token 1, <second> token 2

      Examples:
        | first | second |
        | a     | A      |
        | 7     | 007    |
        | a-b   | a_b    |
        | job1  | job10  |
        | job10 | job1   |

  @P2
  Rule: A submitted job starts at once if a worker is idle
    That holds even with no waiting places at all.

    Scenario: Each idle worker takes a job
      Given a pool with 2 workers
      When job b is submitted
      And job a is submitted
      Then it is accepted
      And the running jobs are b, a
      And no jobs are waiting

    Scenario: A job needs no waiting place to start
      Given a pool with 1 worker and no waiting places
      When job a is submitted
      Then it is accepted
      And job a is running
      And job a is not waiting

    Scenario: A worker that has finished takes the next job to arrive
      Given a pool with 1 worker and no waiting places
      And job a is submitted
      And job a completes
      When job b is submitted
      Then the running jobs are b

  @P3
  Rule: With every worker busy, a job joins the back of the waiting list, if there is a place
    If there is none, it is refused as full.

    Scenario: The last place can be taken, and then the pool is full
      Given a pool with 1 worker and 2 waiting places
      And job a is submitted
      And job c is submitted
      When job b is submitted
      Then it is accepted
      And job b is waiting
      And job b is not running
      When job d is submitted
      Then it is rejected because full
      And job d is not waiting
      And the waiting jobs are c, b

    Scenario: With no waiting places, nobody waits
      Given a pool with 1 worker and no waiting places
      And job a is submitted
      When job b is submitted
      Then it is rejected because full
      And no jobs are waiting

    Scenario: Running jobs take no waiting place
      Given a pool with 3 workers and 1 waiting place
      And job a is submitted
      And job b is submitted
      And job c is submitted
      When job d is submitted
      Then the waiting jobs are d

    Scenario: A job that was turned away can try again
      Given a pool with 1 worker and 1 waiting place
      And job a is submitted
      And job b is submitted
      And job c is submitted
      And job a completes
      When job c is submitted
      Then it is accepted
      And the waiting jobs are c

    Scenario: Unless a limit is set, there is always a place
      When job a is submitted
      And job b is submitted
      And job c is submitted
      And job d is submitted
      And job e is submitted
      Then the waiting jobs are b, c, d, e
