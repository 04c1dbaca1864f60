Feature: How jobs end, and who is next
  A job ends by completing or by being cancelled. Either way, nothing stays idle while a job waits.

  @P5
  Rule: Completing ends a running job
    A job that is waiting, or that the pool does not know, is refused as not-running.

    Scenario: A completed job gives up its worker
      Given job a is submitted
      When job a completes with token 1
      Then it is accepted
      And no jobs are running

    Scenario Outline: Any running job can complete, and the others keep their order
      Given a pool with 3 workers
      And job c is submitted
      And job a is submitted
      And job b is submitted
      When job <job> completes
      And job d is submitted
      Then the running jobs are <left>

      Examples:
        | job | left    |
        | c   | a, b, d |
        | a   | c, b, d |
        | b   | c, a, d |

    Scenario Outline: A waiting job cannot complete, whatever token it shows
      Given job a is submitted
      And job b is submitted
      When job b completes with token <token>
      Then it is rejected because not-running
      And the running jobs are a token 1
      And the waiting jobs are b

      Examples:
        | token |
        | 0     |
        | 1     |
        | 2     |

    Scenario: A job that was never submitted cannot complete
      Given job a is submitted
      When job A completes with token 1
      Then it is rejected because not-running
      And job a is running

    Scenario: A job completes only once
      Given job a is submitted
      And job a completes with token 1
      When job a completes with token 1
      Then it is rejected because not-running

  @P6
  Rule: Cancelling ends a running job, or takes a waiting one off the list
    A running job's worker is free at once; clean-up time is not modelled.
    A job that is neither running nor waiting is refused as an unknown-job.

    Scenario: Cancelling a running job frees its worker at once
      Given a pool with 1 worker and no waiting places
      And job a is submitted
      When job a is cancelled
      Then it is accepted
      When job b is submitted
      Then the running jobs are b

    Scenario Outline: A waiting job can leave from anywhere in the list
      Given job a is submitted
      And job b is submitted
      And job c is submitted
      And job d is submitted
      When job <job> is cancelled
      Then it is accepted
      And the running jobs are a token 1
      When job e is submitted
      Then the waiting jobs are <left>

      Examples:
        | job | left    |
        | b   | c, d, e |
        | c   | b, d, e |
        | d   | b, c, e |

    Scenario: Leaving a full list makes room in it, and costs no token
      Given a pool with 1 worker and 1 waiting place
      And job build is submitted
      And job lint is submitted
      When job lint is cancelled
      And job docs is submitted
      Then it is accepted
      When job build completes
      Then the running jobs are docs token 2

    Scenario: A pool still works after all its jobs are cancelled in turn
      Given a pool with 1 worker and 1 waiting place
      And job build is submitted
      And job lint is submitted
      When job build is cancelled
      And job lint is cancelled
      Then no jobs are running
      When job docs is submitted
      Then the running jobs are docs token 3

    Scenario: It is too late to cancel a job that has completed
      Given job build is submitted
      And job build completes
      When job build is cancelled
      Then it is rejected because unknown-job

    Scenario: A job is cancelled only once
      Given job a is submitted
      And job b is submitted
      And job b is cancelled
      When job b is cancelled
      Then it is rejected because unknown-job

    Scenario: A job that was turned away is unknown
      Given a pool with 1 worker and no waiting places
      And job a is submitted
      And job b is submitted
      When job b is cancelled
      Then it is rejected because unknown-job
      And job a is running

  @P7
  Rule: A freed worker starts the longest-waiting job straight away

    Scenario Outline: The longest-waiting job is next, however the worker came free
      Given job a is submitted
      And job c is submitted
      And job b is submitted
      When job a <ends>
      Then the running jobs are c token 2
      And the waiting jobs are b

      Examples:
        | ends         |
        | completes    |
        | is cancelled |

    Scenario: The job that moves up is last in start order
      Given a pool with 2 workers
      And job a is submitted
      And job b is submitted
      And job c is submitted
      When job a completes
      Then the running jobs are b token 2, c token 3

    Scenario: A job that leaves and comes back waits at the back
      Given job a is submitted
      And job b is submitted
      And job c is submitted
      When job b is cancelled
      And job b is submitted
      And job a completes
      Then the running jobs are c
      And the waiting jobs are b

    Scenario: The order holds as the list fills and drains again and again
      Given a pool with 1 worker and 2 waiting places
      And job a is submitted
      And job b is submitted
      And job c is submitted
      When job a completes
      And job d is submitted
      And job b completes
      And job e is submitted
      Then the waiting jobs are d, e
      When job c completes
      And job f is submitted
      And job e is cancelled
      And job g is submitted
      Then the waiting jobs are f, g
      When job d completes
      Then the running jobs are f token 5
      And the waiting jobs are g

  @P9
  Rule: A refused event changes nothing, and nothing happens by itself
    No job completes, times out or is tried again unless an event says so.

    Scenario Outline: A refusal leaves the pool as it was
      Given a pool with 1 worker and 2 waiting places
      And job a is submitted
      And job b is submitted
      And job c is submitted
      When <event>
      Then it is rejected because <reason>
      And the running jobs are a token 1
      And the waiting jobs are b, c
      When job a completes with token 1
      Then the running jobs are b token 2

      Examples:
        | event                        | reason      |
        | job a is submitted           | duplicate   |
        | job b is submitted           | duplicate   |
        | job d is submitted           | full        |
        | job b completes              | not-running |
        | job d is cancelled           | unknown-job |
        | job a completes with token 2 | stale-token |

    Scenario: A job that was turned away is not tried again when there is room
      Given a pool with 1 worker and no waiting places
      And job a is submitted
      And job b is submitted
      When job a completes
      Then no jobs are running

    Scenario: Time alone ends no job
      Given job a is submitted
      And job b is submitted
      When 3 weeks pass
      Then the running jobs are a token 1
      And the waiting jobs are b
