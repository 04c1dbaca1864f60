package dev.nextup.plan.demand;

import dev.nextup.holds.OpeningHours;
import dev.nextup.rules.Limit;

/** Arithmetic on sampled delays that elapse only during opening hours. */
public final class OpenTime {
  /** Truncates extreme samples before they overflow a {@code long}. */
  private static final double MAX_DELAY = 40.0 * Limit.TIME.getMax();

  private OpenTime() {}

  /** Returns the time {@code delay} after {@code start}, which is itself within {@code hours}. */
  public static long addDelay(OpeningHours hours, long start, double delay) {
    return hours.addOpenTime(start, (long) Math.min(delay, MAX_DELAY) + 1) - 1;
  }
}
