package dev.nextup.interpreter;

import dev.nextup.rules.Limit;

/** Which step results a {@link ScenarioResult} stores for reports. */
public enum Recording {
  NONE,
  /** Like {@link #TIMELINES}, but only for a scenario that does not pass. */
  FAILURE_TIMELINES,
  /** The results up to the step limit of a timeline. */
  TIMELINES,
  ALL;

  /**
   * A timeline has one limit for events and one for other steps, and reports the next step's line.
   */
  long getMaxSteps() {
    return switch (this) {
      case NONE -> 0;
      case FAILURE_TIMELINES, TIMELINES -> 2 * Limit.TIMELINE_EVENTS.getMax() + 1;
      case ALL -> Long.MAX_VALUE;
    };
  }
}
