package dev.nextup.holds;

import static dev.nextup.rules.Millis.DAY;

/**
 * The daily span during which an offer's time elapses (H11). A span that closes before it opens
 * runs past midnight, and belongs to the day on which it opens.
 *
 * @param opens milliseconds after midnight, less than a day
 * @param closes milliseconds after midnight, up to a whole day
 */
public record OpeningHours(long opens, long closes, boolean weekdaysOnly) {
  public static final OpeningHours ALWAYS = new OpeningHours(0, DAY, false);

  public OpeningHours {
    if (opens < 0 || opens >= DAY || closes < 0 || closes > DAY || opens == closes) {
      throw new IllegalArgumentException(
          "opens (%s ms) and closes (%s ms) must be distinct times of day"
              .formatted(opens, closes));
    }
  }

  /** Returns the duration of one day's span. */
  public long getDailyDuration() {
    return Math.floorMod(closes - opens - 1, DAY) + 1;
  }

  /** Returns the open time between {@code from} and {@code to}. */
  public long measureOpenTime(long from, long to) {
    return measureOpenTimeUntil(to) - measureOpenTimeUntil(from);
  }

  /** Returns the earliest time at which {@code openTime > 0} has elapsed since {@code start}. */
  public long addOpenTime(long start, long openTime) {
    long totalOpenTime = measureOpenTimeUntil(start) + openTime;
    // Subtract 1 so that a deadline at closing time does not move to the next opening time.
    long fullSpanCount = Math.floorDiv(totalOpenTime - 1, getDailyDuration());
    int openDays = getOpenDaysPerWeek();
    long day = Math.floorDiv(fullSpanCount, openDays) * 7 + Math.floorMod(fullSpanCount, openDays);
    return day * DAY + opens + (totalOpenTime - fullSpanCount * getDailyDuration());
  }

  /** Returns the open time since the opening on day 1, which is negative before that opening. */
  private long measureOpenTimeUntil(long time) {
    long day = Math.floorDiv(time - opens, DAY);
    int weekday = Math.floorMod(day, 7);
    int openDays = getOpenDaysPerWeek();
    long fullSpanCount = Math.floorDiv(day, 7) * openDays + Math.min(weekday, openDays);
    long timeSinceOpening = weekday < openDays ? Math.floorMod(time - opens, DAY) : 0;
    return fullSpanCount * getDailyDuration() + Math.min(timeSinceOpening, getDailyDuration());
  }

  private int getOpenDaysPerWeek() {
    return weekdaysOnly ? 5 : 7;
  }
}
