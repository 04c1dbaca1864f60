package dev.nextup.plan.csv;

import dev.nextup.rules.Millis;
import dev.nextup.text.Durations;
import java.util.List;
import java.util.regex.Pattern;

/** The names of time units in headers, cells and {@code --unit}. */
final class TimeUnits {
  private record Unit(double millis, Pattern names) {
    Unit(double millis, String names) {
      this(millis, Pattern.compile(names, Pattern.CASE_INSENSITIVE));
    }
  }

  private static final String SECONDS = "(s|secs?|seconds?)";
  private static final List<Unit> UNITS =
      List.of(
          new Unit(1e-6, "(n|nano)" + SECONDS),
          new Unit(1e-3, "([uμµ]|micro)" + SECONDS),
          new Unit(1, "(m|milli)" + SECONDS + "|milli"),
          new Unit(Millis.SECOND, SECONDS + "|ss"),
          new Unit(Millis.MINUTE, "mm?|mins?|minutes?"),
          new Unit(Millis.HOUR, "hh?|hrs?|hours?"),
          new Unit(Millis.DAY, "dd?|days?"),
          new Unit(Millis.WEEK, "w|wks?|weeks?"));

  private TimeUnits() {}

  /** Returns the milliseconds in the unit called {@code name}, or 0 if there is no such unit. */
  static double findUnit(String name) {
    return UNITS.stream()
        .filter(unit -> unit.names.matcher(name).matches())
        .mapToDouble(Unit::millis)
        .findFirst()
        .orElse(0);
  }

  static String formatUnit(double millis) {
    return millis >= 1 ? Durations.formatDuration((long) millis) : millis == 1e-3 ? "1µs" : "1ns";
  }
}
