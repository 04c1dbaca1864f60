package dev.nextup.language.ast;

import static dev.nextup.rules.Millis.DAY;

import dev.nextup.language.diagnostic.Location;
import dev.nextup.rules.Millis;
import dev.nextup.text.Durations;
import java.util.List;

/**
 * A time as written: a duration since the start, or a time of day.
 *
 * @param day the 1-based day of a time of day, or {@link #CURRENT_DAY}
 * @param millis since the start, or since midnight of that day
 */
public record TimeLiteral(TimeStyle style, int day, long millis, Location location) {
  public static final int CURRENT_DAY = 0;
  public static final List<String> DAY_NAMES =
      List.of("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun");

  public TimeLiteral(TimeStyle style, int day, long millis) {
    this(style, day, millis, Location.STATEMENT);
  }

  /** Returns the absolute time that this literal denotes at {@code currentTime}. */
  public long resolveTime(long currentTime) {
    if (!style.isTimeOfDay()) {
      return millis;
    }
    return (day == CURRENT_DAY ? currentTime / DAY : day - 1) * DAY + millis;
  }

  /** Returns text that parses to this literal. */
  @Override
  public String toString() {
    return switch (style) {
      case MINUTES -> Durations.formatMinutes(millis);
      case UNITS -> Durations.formatDuration(millis);
      case CLOCK, TWELVE_HOUR -> formatDayPrefix() + formatTimeOfDay();
    };
  }

  private String formatDayPrefix() {
    if (day == CURRENT_DAY) {
      return "";
    }
    return (day <= DAY_NAMES.size() ? DAY_NAMES.get(day - 1) : "day " + day) + " ";
  }

  private String formatTimeOfDay() {
    long hour = millis / Millis.HOUR;
    long minute = millis % Millis.HOUR / Millis.MINUTE;
    String minutes = (minute < 10 ? ":0" : ":") + minute;
    if (style == TimeStyle.CLOCK || millis == DAY) {
      return hour + minutes;
    }
    return ((hour + 11) % 12 + 1) + (minute == 0 ? "" : minutes) + (hour < 12 ? "am" : "pm");
  }
}
