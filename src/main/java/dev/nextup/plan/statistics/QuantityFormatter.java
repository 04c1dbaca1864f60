package dev.nextup.plan.statistics;

import dev.nextup.rules.Millis;
import dev.nextup.text.Durations;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Formats quantities with about as many digits as a simulation can determine. */
public final class QuantityFormatter {
  private QuantityFormatter() {}

  /** Returns, for example, {@code 45s}, {@code 6m 15s}, {@code 3h 10m} or {@code 2d 4h}. */
  public static String formatMinutes(double minutes) {
    return formatMinutes(minutes, RoundingMode.HALF_UP);
  }

  public static String formatMinutes(double minutes, RoundingMode rounding) {
    double millis = minutes * Millis.MINUTE;
    if (millis == 0) {
      return "0";
    }
    if (millis < 10 * Millis.SECOND) {
      return millis < Millis.SECOND
          ? formatDigits(millis, 2, rounding) + "ms"
          : formatDigits(millis / Millis.SECOND, 2, rounding) + "s";
    }
    long step =
        millis < 10 * Millis.MINUTE
            ? Millis.SECOND
            : millis < Millis.DAY ? Millis.MINUTE : Millis.HOUR;
    long stepCount = toDecimal(millis / step).setScale(0, rounding).longValue();
    return Durations.formatDuration(stepCount * step).replaceAll("(?<=[a-z])(?=\\d)", " ");
  }

  /** Returns a percentage, which is 0% or 100% only if {@code ratio} is 0 or 1. */
  public static String formatRatio(double ratio) {
    if (ratio > 0 && ratio < 0.0001) {
      return "<0.01%";
    }
    return ratio > 0.99 && ratio < 1 - 1e-9
        ? formatDigits(ratio * 100, 3, RoundingMode.DOWN) + "%"
        : formatDigits(ratio * 100, 2, RoundingMode.HALF_UP) + "%";
  }

  public static String formatInteger(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** Rounds to 12 significant digits, which removes floating-point error. */
  public static BigDecimal toDecimal(double value) {
    return new BigDecimal(value, new MathContext(12)).stripTrailingZeros();
  }

  private static String formatDigits(double value, int precision, RoundingMode rounding) {
    var context = new MathContext(precision, rounding);
    return toDecimal(value).round(context).stripTrailingZeros().toPlainString();
  }
}
