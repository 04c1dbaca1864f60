package dev.nextup.plan.options;

import static dev.nextup.text.Durations.formatDuration;

import dev.nextup.holds.OpeningHours;
import dev.nextup.holds.Terms;
import dev.nextup.plan.demand.DurationDistribution.Constant;
import dev.nextup.plan.demand.DurationDistribution.Exponential;
import dev.nextup.plan.demand.DurationDistribution.Uniform;
import dev.nextup.plan.simulation.AllocationPolicy;
import dev.nextup.pool.WorkerPool;
import dev.nextup.rules.Millis;
import dev.nextup.text.Messages;
import java.math.BigDecimal;
import java.time.LocalTime;

/** Formats parsed option values, so that output shows how each was interpreted. */
public final class OptionValueFormatter {
  private OptionValueFormatter() {}

  /** Formats in option syntax. A {@code Long} is a duration, and a {@code Double} is a ratio. */
  public static String formatValue(Object value) {
    return switch (value) {
      case Integer count when count == WorkerPool.UNLIMITED -> "unlimited";
      case Long duration ->
          duration == Terms.UNTIL_RETURNED ? "until returned" : formatDuration(duration);
      case Double ratio ->
          BigDecimal.valueOf(ratio).movePointRight(2).stripTrailingZeros().toPlainString() + "%";
      case Exponential(double mean) -> formatDuration((long) mean);
      case Constant(double mean) when Double.isInfinite(mean) -> PlanOption.USE.defaultValue;
      case Constant(double mean) -> "fixed:" + formatDuration((long) mean);
      case Uniform(double min, double max) ->
          formatDuration((long) min) + "-" + formatDuration((long) max);
      case OptionValueParser.Rate rate -> rate.text();
      case Enum<?> choice -> Messages.formatKeyword(choice);
      default -> value.toString();
    };
  }

  /** Formats for a sentence. */
  static String describeValue(Object value) {
    String text = formatValue(value);
    return switch (value) {
      case Exponential exponential -> text + " on average (exponential)";
      case Constant constant -> text.replace("fixed:", "exactly ");
      case Uniform uniform -> text.replace("-", " to ") + " (uniform)";
      case AllocationPolicy policy -> text + " (" + policy.description + ")";
      default -> text;
    };
  }

  public static String formatOpeningHours(OpeningHours hours) {
    String days = hours.weekdaysOnly() ? "on weekdays" : "every day";
    return "from %s to %s %s"
        .formatted(formatTime(hours.opens()), formatTime(hours.closes()), days);
  }

  private static String formatTime(long millis) {
    return millis == Millis.DAY ? "24:00" : LocalTime.ofSecondOfDay(millis / 1000).toString();
  }
}
