Feature: Suspension, terms by model and priorities
  These rules are optional. Each applies only in a scenario that uses it.

  Background:
    Given stock pixel: dev1

  @H15
  Rule: A suspended request keeps its position and is passed over until it is resumed
    Both events are rejected as not-queued without a queued request, and otherwise as
    already-suspended or not-suspended.

    Background:
      Given request ana pixel at 0
      And request ben pixel

    Scenario: The device goes to the first request that is not suspended
      Given request cy pixel
      And request dee pixel
      And suspend ben pixel
      When withdraw ana pixel
      Then expect cy is offered dev1
      And expect queue pixel: ben, dee
      When resume ben pixel
      And withdraw cy pixel
      Then expect ben is offered dev1

    Scenario: A resumed request is offered a device from the shelf
      Given suspend ben pixel
      When wait until 120
      Then expect dev1 is available
      And expect 1 queued for pixel
      And expect ben is suspended for pixel
      When resume ben pixel at 200
      Then expect offers: ben dev1 until 320
      And expect queue pixel: none
      And expect ben is not suspended for pixel

    Scenario: A new request takes an idle device ahead of a suspended one
      Given suspend ben pixel
      And withdraw ana pixel
      When request cy pixel
      Then expect cy is offered dev1
      And expect ben is number 1 for pixel

    Scenario: Resuming takes no offer away
      Given request cy pixel
      And suspend ben pixel
      And withdraw ana pixel
      When resume ben pixel
      Then expect offers: cy dev1
      And expect queue pixel: ben

    Scenario: An offer can be neither suspended nor resumed
      When suspend ana pixel
      Then expect rejected because not-queued
      When resume ana pixel
      Then expect rejected because not-queued

    Scenario: Suspending and resuming must alternate
      When resume ben pixel
      Then expect rejected because not-suspended
      When suspend ben pixel
      And suspend ben pixel
      Then expect rejected because already-suspended

    Scenario: A suspended request is still queued, and withdrawing it ends the suspension
      Given suspend ben pixel
      When request ben pixel
      Then expect rejected because already-queued
      When withdraw ben pixel
      And request ben pixel
      Then expect ben is queued for pixel
      And expect ben is not suspended for pixel

    Scenario: A request stays suspended while others join, leave and resume
      Given request cy pixel
      And suspend ben pixel
      And suspend cy pixel
      When request dee pixel
      And withdraw ana pixel
      Then expect dee is offered dev1
      When withdraw dee pixel
      Then expect dev1 is available
      When resume cy pixel
      Then expect cy is offered dev1
      When withdraw cy pixel
      Then expect dev1 is available

    Scenario: Resuming one request does not resume an earlier one
      Given request cy pixel
      And suspend ben pixel
      And suspend cy pixel
      When resume cy pixel
      And withdraw ana pixel
      Then expect cy is offered dev1

  @H17
  Rule: A model's own terms override the general terms
    The order in which they are set does not matter.

    Background:
      Given stock ipad: dev2

    Scenario: An offer length applies to its model only
      Given offers of ipad last 30m
      And offers last 1h
      When request ana ipad at 0
      And request ana pixel
      Then expect offers: ana dev2 until 30, ana dev1 until 60

    Scenario: A model inherits the terms that it does not set
      Given offers of ipad last 30m
      And loans are due after 1h
      And request ana ipad at 0
      And claim ana ipad
      When wait until 60
      Then expect dev2 is overdue

    Scenario: A model's loans end by themselves while other loans become overdue
      Given loans are due after 1h
      And loans of ipad last 1h
      And request ana ipad at 0
      And claim ana ipad
      And request ana pixel
      And claim ana pixel
      When wait until 60
      Then expect dev2 is available
      And expect dev1 is overdue

    Scenario: A model's loans last until they are returned
      Given loans of ipad last until returned
      And request ana ipad
      And claim ana ipad
      When wait 3 weeks
      Then expect ana is borrowing dev2
      And expect dev2 is not overdue

    Scenario: A later setting for a model replaces an earlier one, and applies to renewals
      Given loans of ipad last 3h
      And loans of ipad are due after 1h
      And request ana ipad at 0
      And claim ana ipad
      When renew ana ipad at 90
      And wait until 150
      Then expect dev2 is due at 150
      And expect dev2 is overdue

    Scenario: A model's offer length counts open time
      Given open 9:00 to 18:00
      And offers of ipad last 30m
      When request ana ipad at 0
      Then expect offers: ana dev2 until 570

  @H18
  Rule: A request goes behind all queued requests of the same or a higher priority
    The default priority is 0. Priority takes no offer away.

    Scenario: A higher priority is offered the next device
      Given request ana pixel
      And request ben pixel
      When request cy pixel priority 5
      Then expect offers: ana dev1
      And expect queue pixel: cy, ben
      When withdraw ana pixel
      Then expect cy is offered dev1

    Scenario: Requests of equal priority keep their order
      Given request ana pixel
      And request ben pixel priority 1
      And request cy pixel priority 1000000
      And request dee pixel
      When request eve pixel priority 1
      Then expect queue pixel: cy, ben, eve, dee

    Scenario: A repeated request does not change the priority
      Given request ana pixel
      And request ben pixel
      And request cy pixel
      When request cy pixel priority 5
      Then expect rejected because already-queued
      And expect queue pixel: ben, cy

    Scenario: The holder of a retired device rejoins by priority, then by original request
      Given request ana pixel priority 1
      And request ben pixel
      And request cy pixel priority 1
      And request dee pixel priority 2
      When retire dev1
      Then expect queue pixel: dee, ana, cy, ben

    Scenario: A suspended request is passed over at any priority
      Given request ana pixel
      And request ben pixel
      And request cy pixel priority 5
      And suspend cy pixel
      When withdraw ana pixel
      Then expect ben is offered dev1
      And expect cy is number 1 for pixel

    Scenario: A request keeps its priority through a race
      Given stock tablet: tab1
      And request holder tablet
      When race request dee tablet priority 5 | request dee tablet priority 5
      And request eli tablet priority 4
      Then expect queue tablet: dee, eli
