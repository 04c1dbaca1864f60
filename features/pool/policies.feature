Feature: Priorities, retries and resizing
  These rules are optional. Each applies only in a scenario that uses it.

  @P10
  Rule: A waiting job goes behind all waiting jobs of the same or a higher priority
    The default priority is 0. Priority stops no running job, and makes no room in a full list.

    Scenario: A higher priority starts first
      Given submit a
      And submit b
      When submit c priority 5
      Then expect waiting: c, b
      When complete a
      Then expect active: c token 2

    Scenario: Jobs of equal priority keep their arrival order
      Given submit a
      And submit b priority 1
      And submit c priority 1000000
      And submit d
      When submit e priority 1
      And submit f priority 0
      Then expect waiting: c, b, e, d, f
      And expect e is number 3
      And expect f is number 5

    Scenario: Priority does not preempt a running job
      Given submit a
      When submit b priority 9
      Then expect active: a token 1
      And expect b is number 1

    Scenario: Priority makes no room in a full list
      Given queue 1
      And submit a
      And submit b
      When submit c priority 9
      Then expect rejected because full
      And expect waiting: b

    Scenario: A duplicate submit does not change the priority
      Given submit a
      And submit b
      And submit c
      When submit c priority 9
      Then expect rejected because duplicate
      And expect waiting: b, c

    Scenario: A new submit does not inherit the earlier priority
      Given submit a
      And submit b
      And submit c priority 9
      When cancel c
      And submit c
      Then expect waiting: b, c

    Scenario: Different priorities give one order in a race
      Given submit a
      When race submit b priority 1 | submit c priority 2 | submit d
      Then expect waiting: c, b, d

    Scenario: A prioritized job is counted, and a cancelled one frees its position
      Given submit blocker
      When submit x priority 9
      And submit y priority 8
      And submit z priority 7
      And cancel x
      Then expect z is number 2
      And expect 2 waiting

  @P11
  Rule: A failed job waits again until it has used its attempts, and then ends as failed
    The default is 1 attempt. A retry rejoins the waiting list by its priority, even if the list is
    full. A failure is rejected as not-running or stale-token, as a completion is.

    Scenario: A job is retried with a new token until no attempt remains
      Given attempts 2
      And submit a
      When fail a
      Then expect active: a token 2
      And expect a is not failed
      When fail a
      Then expect a is failed
      And expect 1 idle

    Scenario: By default the first failure ends the job
      Given submit a
      And submit b
      When fail a token 1
      Then expect accepted
      And expect a is failed
      And expect a is not completed
      And expect active: b token 2

    Scenario: A retry goes behind waiting jobs of the same priority
      Given attempts 2
      And submit a priority 5
      And submit b
      And submit c priority 5
      When fail a
      Then expect active: c
      And expect waiting: a, b

    Scenario: A retry rejoins before the worker takes the head of the list
      Given attempts 2
      And submit a priority 5
      And submit b
      When fail a
      Then expect active: a token 2
      And expect waiting: b

    Scenario: A retry needs no room in the waiting list
      Given attempts 2
      And queue 0
      And submit a
      And resize 0
      When fail a
      Then expect waiting: a
      When submit b
      Then expect rejected because full

    Scenario: A new submit resets the attempts
      Given attempts 2
      And submit a
      And fail a
      And fail a
      When submit a
      And fail a
      Then expect active: a token 4
      And expect a is not failed

    Scenario: Only a running job can fail
      Given submit a
      And submit b
      When fail b
      Then expect rejected because not-running
      And expect waiting: b

    Scenario: A repeated failure report does not end the retry
      Given attempts 2
      And submit a
      And fail a token 1
      When fail a token 1
      Then expect rejected because stale-token
      And expect active: a token 2

    Scenario: A cancelled job is not retried
      Given attempts 3
      And submit a
      And submit b
      And fail a
      When cancel a
      And complete b
      Then expect a is cancelled
      And expect 0 running

    Scenario: A race does not reset a job's attempts
      Given attempts 2
      And submit a
      And fail a
      When race submit b | submit c
      And fail a
      Then expect a is failed

  @P12
  Rule: A resize changes the number of workers, and stops no running job
    More workers start waiting jobs at once. With fewer, no job starts until fewer than that many
    run. A resize to 0 pauses the pool.

    Scenario: New workers start waiting jobs in order
      Given submit a
      And submit b
      And submit c
      And submit d
      When resize 3
      Then expect active: a token 1, b token 2, c token 3
      And expect waiting: d

    Scenario: Extra workers are idle
      Given submit a
      And submit b
      When resize 5
      Then expect 2 running
      And expect 3 idle

    Scenario: After a reduction no job starts until a worker is idle
      Given workers 2
      And submit a
      And submit b
      And submit c
      When resize 1
      Then expect 2 running
      And expect 0 idle
      When complete a
      Then expect active: b
      And expect waiting: c
      When complete b
      Then expect active: c

    Scenario: A paused pool accepts jobs up to its queue limit
      Given queue 1
      And resize 0
      When submit a
      And submit b
      Then expect rejected because full
      And expect 0 running
      When resize 1
      Then expect active: a token 1

    Scenario: A resize to the current size is accepted
      Given submit a
      And submit b
      When resize 1
      Then expect accepted
      And expect waiting: b

    Scenario: A race in a paused pool keeps the jobs that already wait
      Given resize 0
      And submit a
      When race submit b | resize 1
      Then expect active: a token 1
      And expect waiting: b
