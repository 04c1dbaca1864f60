package dev.nextup.plan;

import dev.nextup.io.InvalidInputException;
import dev.nextup.plan.options.OptionValueFormatter;
import dev.nextup.plan.options.OptionValueParser;
import dev.nextup.plan.statistics.Metric;
import dev.nextup.rules.Millis;
import dev.nextup.text.Durations;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Upper bounds that a row must satisfy over the whole of its confidence intervals.
 *
 * @param bounds the stated bounds, followed by the implied bound on losses if none is stated
 */
public record Goal(List<Bound> bounds) {
  private static final Pattern BOUND =
      Pattern.compile("(.+?) ?(<=?|≤| (?:wait )?(?:under|below|less than|within|at most) ) ?(.+)");
  private static final List<Metric> METRICS =
      List.of(Metric.WAIT_MEAN, Metric.WAIT_P50, Metric.WAIT_P95, Metric.LOST);
  private static final Map<String, String> METRIC_SYNONYMS =
      Map.of("95%", "p95", "50%", "p50", "half", "p50", "median", "p50", "average", "mean");
  private static final double IMPLIED_LOSS_LIMIT = 0.01;

  /** An upper bound on a metric, in the metric's unit, with its canonical {@code text}. */
  public record Bound(Metric metric, double limit, boolean isInclusive, String text) {
    boolean acceptsValue(double value) {
      return isInclusive ? value <= limit : value < limit;
    }

    public boolean isMetBy(ExperimentResult row) {
      return row.findEstimate(metric).filter(estimate -> acceptsValue(estimate.high())).isPresent();
    }

    /** Returns whether the whole confidence interval exceeds the limit. */
    boolean isRefutedBy(ExperimentResult row) {
      return row.findEstimate(metric)
          .filter(
              estimate -> acceptsValue(estimate.hasInterval() ? estimate.low() : estimate.value()))
          .isEmpty();
    }
  }

  /** Parses {@code p95 < 4h, lost < 2%} or {@code 95% under 4 hours}. */
  static Goal parseGoal(String text, OptionValueParser parser, boolean hasNoShows) {
    var bounds = new ArrayList<Bound>();
    for (String part : text.toLowerCase(Locale.ROOT).split(" ?, ?(?:and )?| and ", -1)) {
      bounds.add(parseBound(part, parser));
    }
    if (bounds.stream().noneMatch(bound -> bound.metric == Metric.LOST)) {
      // Without this bound, a row could meet a goal by losing arrivals.
      Metric metric = hasNoShows ? Metric.LOST_EXCLUDING_NO_SHOWS : Metric.LOST;
      String suffix = hasNoShows ? " (no-shows aside)" : "";
      bounds.add(new Bound(metric, IMPLIED_LOSS_LIMIT, false, "lost < 1%" + suffix));
    }
    return new Goal(List.copyOf(bounds));
  }

  private static Bound parseBound(String text, OptionValueParser parser) {
    Matcher parts = BOUND.matcher(text);
    if (!parts.matches()) {
      throw OptionValueParser.createError(
          "a metric, < and a limit", text, "for example: p95 < 4h, lost < 2%");
    }
    Metric metric =
        OptionValueParser.parseChoice(
            METRIC_SYNONYMS.getOrDefault(parts.group(1), parts.group(1)),
            METRICS,
            Metric::getLabel);
    double amount =
        metric.isWait()
            ? (double) parser.parseDuration(parts.group(3))
            : OptionValueParser.parseRatio(parts.group(3));
    boolean isInclusive = parts.group(2).matches("<=|≤|.*(within|at most) ");
    if (amount == 0 && !isInclusive) {
      throw new InvalidInputException(
          Messages.quoteText(text) + " cannot be satisfied",
          "use " + Messages.quoteText(metric.getLabel() + " <= 0"));
    }
    String limitText =
        metric.isWait()
            ? Durations.formatDuration((long) amount)
            : OptionValueFormatter.formatValue(amount);
    return new Bound(
        metric,
        metric.isWait() ? amount / Millis.MINUTE : amount,
        isInclusive,
        metric.getLabel() + (isInclusive ? " <= " : " < ") + limitText);
  }

  public boolean isMetBy(ExperimentResult row) {
    return row.isSteady() && findUnmetBounds(row).isEmpty();
  }

  /** Returns whether more or longer runs are needed to decide if {@code row} meets this goal. */
  public boolean isUndecidedFor(ExperimentResult row) {
    return !isMetBy(row)
        && !row.isOverloaded()
        && bounds.stream().noneMatch(bound -> bound.isRefutedBy(row));
  }

  public List<Bound> findUnmetBounds(ExperimentResult row) {
    return bounds.stream().filter(bound -> !bound.isMetBy(row)).toList();
  }

  /** Returns the first of the smallest rows that meet this goal. */
  Optional<ExperimentResult> findSmallestRow(List<ExperimentResult> rows) {
    return rows.stream()
        .filter(this::isMetBy)
        .min(Comparator.comparingInt(ExperimentResult::getSize));
  }

  public String formatBounds() {
    return bounds.stream().map(Bound::text).collect(Collectors.joining(", "));
  }
}
