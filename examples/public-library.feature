Feature: A public library's circulation policy
  Books go out for three weeks and DVDs for one. A reader may renew twice, and have two items out.
  A hold stays on the pickup shelf for a week.

  Background:
    Given book1 is stocked as Middlemarch
    And book2 is stocked as Beloved
    And dvd1 is stocked as Casablanca
    And offers last 7 days
    And loans are due after 3 weeks
    And loans of Casablanca are due after 7 days
    And renewals 2
    And loan limit 2
    And Maya requests Middlemarch at day 1 10:00
    And Maya claims Middlemarch

  Scenario: A book can be renewed twice
    When renew Maya Middlemarch at day 20 10:00
    And renew Maya Middlemarch at day 40 10:00
    Then expect book1 is due at day 61 10:00
    When renew Maya Middlemarch at day 60 10:00
    Then it is rejected because renewal-limit

  Scenario: A book with a hold on it cannot be renewed
    Given Omar requests Middlemarch at day 5 15:00
    When renew Maya Middlemarch at day 20 10:00
    Then it is rejected because others-waiting

  Scenario: The next reader waits for an overdue book to be returned
    Given Omar requests Middlemarch at day 5 15:00
    When 4 weeks pass
    Then expect book1 is overdue
    And Omar is number 1 for Middlemarch
    When Maya returns Middlemarch
    Then Omar is offered book1

  Scenario: A reader on vacation suspends a hold and stays first in line
    Given Omar requests Middlemarch
    And Priya requests Middlemarch
    And suspend Omar Middlemarch
    When Maya returns Middlemarch at day 10 12:00
    Then Priya is offered book1
    And Omar is number 1 for Middlemarch
    When Priya claims Middlemarch
    And resume Omar Middlemarch at day 15 9:00
    And Priya returns Middlemarch
    Then Omar is offered book1

  Scenario: A DVD is due after one week
    When Omar requests Casablanca at day 2 11:00
    And Omar claims Casablanca
    Then expect dvd1 is due at day 9 11:00

  Scenario: A reader at the limit returns one item to check out another
    Given Maya requests Beloved
    And Maya claims Beloved
    And Maya requests Casablanca
    When Maya claims Casablanca
    Then it is rejected because loan-limit
    When Maya returns Beloved
    And Maya claims Casablanca
    Then Maya is borrowing dvd1

  Scenario: The homebound delivery service goes to the front of the hold list
    Given Omar requests Middlemarch
    When request Priya Middlemarch priority 1
    Then the Middlemarch queue is Priya, Omar
