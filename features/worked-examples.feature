Feature: The five worked examples
  Whole stories, with the state checked after every event.

  Scenario: With no events, nothing runs and nothing waits
    Given a pool with 1 worker and no waiting places
    Then no jobs are running
    And no jobs are waiting

  @P2 @P3 @P7
  Scenario: A pool fills up, turns a job away, and then moves the waiting one up
    Given a pool with 2 workers and 1 waiting place
    When job b is submitted
    Then it is accepted
    And the running jobs are b token 1
    And no jobs are waiting
    When job A is submitted
    Then it is accepted
    And the running jobs are b token 1, A token 2
    And no jobs are waiting
    When job t is submitted
    Then it is accepted
    And the running jobs are b token 1, A token 2
    And the waiting jobs are t
    When job x is submitted
    Then it is rejected because full
    And the running jobs are b token 1, A token 2
    And the waiting jobs are t
    When job b completes with token 1
    Then it is accepted
    And the running jobs are A token 2, t token 3
    And no jobs are waiting

  @P6 @P7
  Scenario: Cancelling the running job starts the next one that still waits
    Given a pool with 1 worker and 2 waiting places
    When job a is submitted
    Then it is accepted
    And the running jobs are a token 1
    And no jobs are waiting
    When job b is submitted
    Then it is accepted
    And the running jobs are a token 1
    And the waiting jobs are b
    When job c is submitted
    Then it is accepted
    And the running jobs are a token 1
    And the waiting jobs are b, c
    When job b is cancelled
    Then it is accepted
    And the running jobs are a token 1
    And the waiting jobs are c
    When job a is cancelled
    Then it is accepted
    And the running jobs are c token 2
    And no jobs are waiting
    When job a completes with token 1
    Then it is rejected because not-running
    And the running jobs are c token 2
    And no jobs are waiting

  @P8
  Scenario: A stale completion is refused, and the current one accepted
    Given a pool with 1 worker and no waiting places
    When job a is submitted
    Then it is accepted
    And the running jobs are a token 1
    And no jobs are waiting
    When job a is cancelled
    Then it is accepted
    And no jobs are running
    And no jobs are waiting
    When job a is submitted
    Then it is accepted
    And the running jobs are a token 2
    And no jobs are waiting
    When job a completes with token 1
    Then it is rejected because stale-token
    And the running jobs are a token 2
    And no jobs are waiting
    When job a completes with token 2
    Then it is accepted
    And no jobs are running
    And no jobs are waiting

  @H3
  Scenario: Ben presses claim first, but ana asked first
    Given dev1 is stocked as a pixel
    When ana requests a pixel at 0
    Then the offers are ana dev1 until 120
    When ben requests a pixel at 5
    Then the pixel queue is ben
    When ben claims a pixel at 10
    Then it is rejected because no-offer
    And there are no loans
    When ana claims a pixel at 30
    Then the loans are ana dev1 at 30
