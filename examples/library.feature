Feature: A library's hold shelf
  A book that comes back is kept for the next reader, who has three days to collect it.

  Background:
    Given offers last 3 days
    And loans last 3 weeks
    And one loan each
    And copy1 is stocked as "The Overstory"
    And Maya requests "The Overstory" at Mon 10:00
    And Maya claims "The Overstory"
    And Omar requests "The Overstory" at Tue 15:00
    And Priya requests "The Overstory" at Wed 11:00

  Scenario: A returned book is kept for the first reader in line
    When Maya returns "The Overstory" at Fri 12:00
    Then the offers are Omar copy1 until day 8 12:00
    When Priya claims "The Overstory" at Sat 9:30
    Then it is rejected because no-offer

  Scenario: A book that nobody collects goes to the next reader
    Given Maya returns "The Overstory" at Fri 12:00
    When 3 days pass
    Then Omar has lapsed for "The Overstory"
    And Priya is offered copy1

  Scenario: A reader cannot queue for the book that they have at home
    When Maya requests "The Overstory"
    Then it is rejected because already-borrowing

  Scenario: A second copy shortens the queue
    When copy2 is stocked as "The Overstory" at Thu 9:00
    Then Omar is offered copy2
    And Priya is number 1 for "The Overstory"
