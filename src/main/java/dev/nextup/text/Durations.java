package dev.nextup.text;

import dev.nextup.rules.Millis;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.BiFunction;

/** Formats durations exactly, in forms that the grammar parses. */
public final class Durations {
  /** The units, largest first. */
  public enum Unit {
    WEEK("w", Millis.WEEK),
    DAY("d", Millis.DAY),
    HOUR("h", Millis.HOUR),
    MINUTE("m", Millis.MINUTE),
    SECOND("s", Millis.SECOND),
    MILLISECOND("ms", 1);

    final String symbol;
    public final long millis;

    Unit(String symbol, long millis) {
      this.symbol = symbol;
      this.millis = millis;
    }

    /** Returns the unit for a lower-case {@code word} that the lexer matched as a unit. */
    public static Unit parseUnit(String word) {
      return switch (word.charAt(0)) {
        case 'w' -> WEEK;
        case 'd' -> DAY;
        case 'h' -> HOUR;
        case 's' -> SECOND;
        default -> word.equals("ms") || word.startsWith("milli") ? MILLISECOND : MINUTE;
      };
    }
  }

  private Durations() {}

  /** Formats {@code millis} with unit symbols, such as {@code 1h30m}. */
  public static String formatDuration(long millis) {
    return millis == 0 ? "0m" : joinUnits(millis, "", (count, unit) -> count + unit.symbol);
  }

  /** Formats {@code millis} with unit names, such as {@code 1 hour 30 minutes}. */
  public static String formatWords(long millis) {
    return millis == 0
        ? "0 minutes"
        : joinUnits(
            millis,
            " ",
            (count, unit) -> Messages.formatCount(count, unit.name().toLowerCase(Locale.ROOT)));
  }

  /**
   * Formats whole minutes as a number with no unit, and other durations as {@link #formatDuration}
   * does.
   */
  public static String formatMinutes(long millis) {
    return millis % Millis.MINUTE == 0
        ? Long.toString(millis / Millis.MINUTE)
        : formatDuration(millis);
  }

  private static String joinUnits(
      long millis, String separator, BiFunction<Long, Unit, String> formatUnit) {
    var text = new StringJoiner(separator);
    long remainingMillis = millis;
    for (Unit unit : Unit.values()) {
      // Weeks are used only if they divide the duration: "10d", not "1w3d".
      if (remainingMillis >= unit.millis
          && (unit != Unit.WEEK || remainingMillis % unit.millis == 0)) {
        text.add(formatUnit.apply(remainingMillis / unit.millis, unit));
        remainingMillis %= unit.millis;
      }
    }
    return text.toString();
  }
}
