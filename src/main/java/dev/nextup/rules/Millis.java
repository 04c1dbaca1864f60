package dev.nextup.rules;

/** Units of time. Clocks count milliseconds from 0:00 on day 1, a Monday. */
public final class Millis {
  public static final long SECOND = 1000;
  public static final long MINUTE = 60 * SECOND;
  public static final long HOUR = 60 * MINUTE;
  public static final long DAY = 24 * HOUR;
  public static final long WEEK = 7 * DAY;

  private Millis() {}
}
