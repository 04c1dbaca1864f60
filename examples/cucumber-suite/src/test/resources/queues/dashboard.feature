Feature: The build dashboard
  Our own steps, our phrases and nextup's sentences, in one scenario.

  Scenario: A pull request's build is shown as queued until a runner is free
    Given the CI system has one runner
    And the nightly build is running
    When pull request 7 is opened
    Then job pr-7 should be first in line
    And the dashboard shows 1 queued build
    When nightly turns green
    Then the dashboard shows 0 queued builds
