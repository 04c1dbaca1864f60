Feature: The circulation desk
  Steps may be the library's own phrases, from nextup.phrases, or built-in sentences.

  Background:
    Given the hold shelf is cleared after 7 days
    And barcode 30014 is accessioned as Small Things
    And Small Things is issued to Maya Rao
    And Omar puts his name down for Small Things
    And Priya puts her name down for Small Things

  Scenario: A discharged item is trapped for the first reserve
    When Small Things is discharged from Maya Rao
    Then Small Things is trapped for Omar
    And Small Things has 1 outstanding reserve

  Scenario: An uncollected item is trapped for the next reserve
    When Small Things is discharged from Maya Rao
    And a week passes
    Then Omar's hold should have expired
    And Small Things is trapped for Priya
