Feature: Renewals, due dates and loan limits
  These rules are optional. Each applies only in a scenario that uses it.

  Background:
    Given stock pixel: dev1

  @H13
  Rule: A renewed loan runs a full loan length from the renewal
    The checks, in order, are no-loan, device-retired, renewal-limit and others-waiting.
    By default the number of renewals is unlimited.

    Scenario: The new loan length counts from the renewal
      Given request ana pixel at 0
      And claim ana pixel
      When renew ana pixel at 100
      Then expect dev1 is due at 580
      When wait until 579
      Then expect ana is borrowing dev1
      When wait until 580
      Then expect dev1 is available
      And expect loans: ana dev1 at 0

    Scenario: An offer cannot be renewed
      Given request ana pixel
      When renew ana pixel
      Then expect rejected because no-loan

    Scenario: A loan cannot be renewed at the moment when it ends
      Given request ana pixel at 0
      And claim ana pixel
      When renew ana pixel at 480
      Then expect rejected because no-loan

    Scenario: Only the borrower can renew a device
      Given request ana pixel
      And claim ana pixel
      When renew ben dev1
      Then expect rejected because no-loan

    Scenario: A renewal by model applies to the loan that was claimed first
      Given stock pixel: dev2
      And request ana pixel at 0
      And claim ana pixel
      And request ana pixel at 10
      And claim ana pixel
      When renew ana pixel at 20
      And renew ana pixel at 30
      Then expect dev1 is due at 510
      And expect dev2 is due at 490
      When renew ana dev2 at 40
      Then expect dev2 is due at 520

    Scenario: The limit applies to each loan separately
      Given renewals 1
      And request ana pixel at 0
      And claim ana pixel
      And renew ana pixel at 10
      When renew ana pixel at 20
      Then expect rejected because renewal-limit
      And expect dev1 is due at 490
      When return ana pixel
      And request ana pixel
      And claim ana pixel
      And renew ana pixel
      Then expect accepted

    Scenario: A queued person blocks a renewal unless their request is suspended
      Given renewals 1
      And request ana pixel
      And claim ana pixel
      And request ben pixel
      When renew ana pixel
      Then expect rejected because others-waiting
      When suspend ben pixel
      And renew ana pixel
      Then expect accepted

    Scenario: Neither the borrower's own request nor another person's offer blocks a renewal
      Given stock pixel: dev2
      And request ana pixel
      And claim ana pixel
      And request ben pixel
      And request ana pixel
      When renew ana pixel
      Then expect accepted
      And expect queue pixel: ana

    Scenario: The first check that fails gives the reason
      Given renewals 0
      And request ana pixel
      And claim ana pixel
      And request ben pixel
      When renew ana pixel
      Then expect rejected because renewal-limit
      When retire dev1
      And renew ana pixel
      Then expect rejected because device-retired

  @H14
  Rule: A loan with a due time is overdue from then until it is returned or renewed
    The device does not come back by itself. This setting and "loans last" replace each other.

    Background:
      Given loans are due after 1h

    Scenario: A loan is overdue from its due time, and continues to run
      Given request ana pixel at 0
      And claim ana pixel
      And request ben pixel
      When wait until 59
      Then expect dev1 is not overdue
      When wait until 60
      Then expect dev1 is overdue
      And expect ana is borrowing dev1
      And expect queue pixel: ben

    Scenario: A late return releases the device
      Given request ana pixel at 0
      And claim ana pixel
      And request ben pixel
      When return ana pixel at 1000
      Then expect dev1 is not overdue
      And expect offers: ben dev1 until 1120

    Scenario: A renewal of an overdue loan sets a new due time
      Given request ana pixel at 0
      And claim ana pixel
      When renew ana pixel at 100
      Then expect dev1 is not overdue
      And expect dev1 is due at 160
      When wait until 160
      Then expect dev1 is overdue

    Scenario: An overdue loan does not delay other deadlines
      Given stock pixel: dev2
      And request ana pixel at 0
      And claim ana pixel
      And request ben pixel
      When wait until 120
      Then expect ben has lapsed for pixel
      And expect dev1 is overdue

    Scenario: A later loan length replaces the due time
      Given loans last 2h
      And request ana pixel at 0
      And claim ana pixel
      When wait until 120
      Then expect dev1 is available
      And expect dev1 is not overdue

  @H16
  Rule: A person who has reached the loan limit cannot claim
    Running loans of all models count. The claim is rejected as loan-limit, and the offer stays
    until it lapses.

    Background:
      Given stock ipad: dev2
      And loan limit 1

    Scenario: A claim succeeds once another loan has ended
      Given request ana pixel
      And claim ana pixel
      And request ana ipad
      When claim ana ipad
      Then expect rejected because loan-limit
      And expect ana is offered dev2
      When return ana pixel
      And claim ana ipad
      Then expect accepted
      And expect ana has 1 loan

    Scenario: The offer lapses at its original deadline
      Given request ana pixel at 0
      And claim ana pixel
      And request ana ipad
      When claim ana ipad at 119
      Then expect rejected because loan-limit
      When claim ana ipad at 120
      Then expect rejected because no-offer
      And expect ana has lapsed for ipad

    Scenario: The limit applies to each person separately
      Given request ana pixel
      And claim ana pixel
      And request ben ipad
      When claim ben ipad
      Then expect accepted

    Scenario: An overdue loan counts
      Given loans are due after 1h
      And request ana pixel at 0
      And claim ana pixel
      And request ana ipad at 100
      When claim ana ipad
      Then expect rejected because loan-limit

    Scenario: Concurrent claims do not exceed the limit
      Given request ana pixel
      And request ana ipad
      When race claim ana pixel | claim ana ipad
      Then expect 1 accepted
      And expect ana has 1 loan

    Scenario: Loans are counted through a race and after a return
      Given loan limit 2
      And stock tablet: tab1, tab2
      And request dee tablet
      And claim dee tablet
      And request dee tablet
      And claim dee tablet
      And stock watch: watch1
      And request dee watch
      When race request eli watch | request fay watch
      And claim dee watch
      Then expect rejected because loan-limit
      When return dee tab1
      And claim dee watch
      Then expect accepted
      When request dee tablet
      And claim dee tablet
      Then expect rejected because loan-limit
