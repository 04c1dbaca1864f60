Feature: Phone lab

  Scenario: A no-show does not block the queue
    Given the lab has one Pixel 8
    And offers expire after 2 hours
    And Ana Lopez has been offered the device
    When Ben asks for a Pixel 8
    Then he should be first in line
    When 2 hours later Ana Lopez tries to claim it
    Then her claim should be rejected
    And the device should be offered to Ben
