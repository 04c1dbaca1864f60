Feature: Our build runners

  Background:
    Given a pool with 1 worker and 1 waiting place
    And job main is submitted
    And job nightly is submitted

  Scenario: A third build is turned away
    When job release is submitted
    Then it is rejected because full

  Scenario: The waiting build starts when the first completes
    When job main completes
    Then the running jobs are:
      | job     | token |
      | nightly | 2     |
