Feature: Tokens
  Each run of a job has a token. It tells a late report from an old run apart from the current one.

  @P4
  Rule: Each start takes the next token, from 1, counted over the whole pool
    Waiting takes none, and neither does being refused.

    Scenario: Tokens count the starts of all workers together
      Given a pool with 2 workers
      When job a is submitted
      And job b is submitted
      Then the running jobs are:
        | job | token |
        | a   | 1     |
        | b   | 2     |

    Scenario: A job takes its token when it starts, not when it arrives
      Given job a is submitted
      And job b is submitted
      And job c is submitted
      When job b is cancelled
      And job a completes
      Then the running jobs are c token 2

    Scenario: Refused jobs take no token
      Given a pool with 1 worker and no waiting places
      And job a is submitted
      And job a is submitted
      And job b is submitted
      And job a completes
      When job c is submitted
      Then the running jobs are c token 2

    Scenario: The count goes on after the pool has stood empty
      Given job a is submitted
      And job a completes
      And job b is submitted
      And job b is cancelled
      When job c is submitted
      Then the running jobs are c token 3

  @P8
  Rule: An id that has ended can run again, and only its current token completes it
    Any other token is refused as a stale-token.

    Scenario: A late completion cannot end the new run
      Given job a is submitted
      And job a is cancelled
      And job a is submitted
      When job a completes with token 1
      Then it is rejected because stale-token
      And the running jobs are a token 2

    Scenario: A completed job can be submitted again, as a new run
      Given job a is submitted
      And job a completes with token 1
      When job a is submitted
      And job a completes with token 2
      Then it is accepted
      And no jobs are running

    Scenario Outline: No token but its own completes a job
      Given a pool with 3 workers
      And job a is submitted
      And job b is submitted
      And job c is submitted
      When job b completes with token <token>
      Then it is rejected because stale-token
      And the running jobs are a, b, c

      Examples:
        | token   |
        | 0       |
        | 1       |
        | 3       |
        | 4       |
        | 1000000 |

    Scenario: An old token does not end a job that is waiting to run again
      Given job a is submitted
      And job b is submitted
      And job a is cancelled
      And job a is submitted
      When job a completes with token 1
      Then it is rejected because not-running
      And the waiting jobs are a

    Scenario: A late completion loses in every order
      Given job a is submitted
      When race job a is cancelled then job a is submitted | job a completes with token 1
      Then exactly 2 are accepted
      And the running jobs are a token 2
