package dev.nextup.interpreter.system;

import dev.nextup.driver.session.DriverSession;

/**
 * A real system, and the options for executing scenarios on it.
 *
 * @param pollTimeoutMillis the timeout for polling a state that differs; 0 reads it once
 * @param isInteractive whether every step is sent at once, even if a setting may still follow it
 */
public record SystemUnderTest(
    DriverSession session, long pollTimeoutMillis, boolean isInteractive) {}
