Feature: A step that Gherkin parses as a description

  Scenario: It must not pass without its first step
    Gvien a pool with 2 workers
    When job a is submitted
    Then job a is running
