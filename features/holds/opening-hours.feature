Feature: Opening hours
  Without them, a phone that comes back in the evening lapses through its whole queue overnight.

  Background:
    Given dev1 is stocked as a pixel

  @H11
  Rule: With opening hours, an offer's time runs only while open
    It lapses at the first moment when that much open time has passed. A span past midnight belongs
    to the day it opens. Events are accepted at any hour, and loans run on clock time.

    Scenario: A queue is still there after the weekend
      Given opening hours are 9:00 to 17:00 on weekdays
      And ana requests a pixel at Fri 11:00
      And ana claims the pixel
      And ben requests a pixel
      And cy requests a pixel
      When the clock reaches day 8 10:59
      Then the offers are ben dev1 until 11:00
      And the pixel queue is cy

    Scenario Outline: An offer lasts two open hours
      Given opening hours are <hours>
      When ana requests a pixel at <asked>
      Then the offers are ana dev1 until <lapses>

      Examples: Every day
        | hours         | asked     | lapses      |
        | 9:00 to 18:00 | Mon 10:00 | Mon 12:00   |
        | 9:00 to 18:00 | Mon 3:00  | Mon 11:00   |
        | 9:00 to 18:00 | Mon 16:00 | Mon 18:00   |
        | 9:00 to 18:00 | Mon 16:01 | Tue 9:01    |
        | 9:00 to 18:00 | Mon 18:00 | Tue 11:00   |
        | 9:00 to 18:00 | Fri 17:00 | Sat 10:00   |
        | 9:00 to 18:00 | Sun 17:00 | day 8 10:00 |
        | 9:00 to 9:30  | Mon 9:10  | Fri 9:10    |
        | 0:00 to 24:00 | Mon 23:00 | Tue 1:00    |
        | 18:00 to 0:00 | Mon 23:00 | Tue 19:00   |

      Examples: Weekdays
        | hours                     | asked        | lapses       |
        | 9:00 to 18:00 on weekdays | Fri 17:00    | day 8 10:00  |
        | 9:00 to 18:00 on weekdays | Sat 12:00    | day 8 11:00  |
        | 9:00 to 18:00 on weekdays | Sun 12:00    | day 8 11:00  |
        | 9:00 to 18:00 on weekdays | day 19 17:30 | day 22 10:30 |

      Examples: Past midnight, where the night before day 1 counts if Sunday does
        | hours                     | asked     | lapses      |
        | 22:00 to 6:00             | Mon 0:30  | Mon 2:30    |
        | 22:00 to 6:00             | Mon 5:00  | Mon 23:00   |
        | 22:00 to 6:00             | Mon 23:00 | Tue 1:00    |
        | 22:00 to 6:00 on weekdays | Mon 0:30  | Tue 0:00    |
        | 22:00 to 6:00 on weekdays | Sat 3:00  | Sat 5:00    |
        | 22:00 to 6:00 on weekdays | Sat 5:00  | day 8 23:00 |

    Scenario: An offer can be claimed while closed, and the loan runs through the night
      Given opening hours are 9:00 to 18:00
      And ana requests a pixel at 17:00
      When ana claims the pixel at 22:00
      Then it is accepted
      When the clock reaches Tue 6:00
      Then the shelf holds dev1

    Scenario: Opening hours work together with the other settings
      Given one loan each
      And opening hours are 9:00 to 18:00
      And offers last 30 minutes
      And loans last 1 hour
      And ana requests a pixel at 17:00
      And ana claims the pixel
      When ana requests a pixel
      Then it is rejected because already-borrowing
      When ben requests a pixel
      And the clock reaches 18:00
      Then the offers are ben dev1 until Tue 9:30
