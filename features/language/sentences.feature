Feature: Free sentences
  A sentence expands to short statements, against the names and the state so far.

  Scenario: A no-show does not block the queue
    Given the lab has one Pixel 8
    And offers expire after 2 hours
    And Ana Lopez has been offered the device
    When Ben asks for a Pixel 8
    Then he should be first in line.
    When 2 hours later Ana Lopez tries to claim it
    Then her claim should be rejected
    And the device should be offered to Ben

  Scenario: Given brings a state about, unless it already holds
    Given a pool with 2 runners and room for 2 waiting jobs
    And job A is running
    And job A is running
    And the queue is full
    Then the running jobs are A, job-1
    And the waiting jobs are job-2, job-3

  Scenario: A sentence that reads both ways is an event under When and a check under Then
    Given jobs A and B are submitted
    When job A is aborted
    Then job A is aborted
    And job B has started

  Scenario: The optional rules have sentences
    Given the library has one copy of Emma
    And books are due back after 3 weeks
    And a loan can be renewed once
    And Priya has borrowed Emma
    And Tom is waiting for it
    When Priya tries to renew her loan
    Then the renewal should be refused because someone else is waiting
    When Tom pauses his hold
    And Priya renews her loan
    And three weeks pass
    Then the book should be overdue

  Scenario: A phrase is read before a built-in sentence
    Given phrase {person} takes a/an {model} => request {person} {model}
    And the lab has an iPad
    When Ana takes an iPad
    Then she should be offered it
    But she should not be borrowing it
