package dev.nextup.plan;

import dev.nextup.plan.options.PlanOption;
import dev.nextup.plan.statistics.IntervalEstimate;
import dev.nextup.plan.statistics.Metric;
import dev.nextup.plan.statistics.ReplicationAggregator.Totals;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The outcome of an experiment, which is one row of a plan.
 *
 * @param estimates lacks each metric that has no observations
 * @param tailRatios the ratio of waits above each threshold of interest, by threshold in minutes
 */
public record ExperimentResult(
    Experiment experiment,
    Totals totals,
    Map<Metric, IntervalEstimate> estimates,
    Map<Double, Double> tailRatios,
    Validity validity) {
  /** Whether the estimates are reliable. Only a steady row can meet a goal. */
  public sealed interface Validity {
    record Steady() implements Validity {}

    /** The queue keeps growing, so the waits depend on the length of the run. */
    record Overloaded() implements Validity {}

    /** Runs start empty, which biases the estimates of a run shorter than {@code requiredDays}. */
    record TooShort(long requiredDays) implements Validity {}

    /** Too few arrivals were served to estimate the 95th percentile. */
    record InsufficientSamples() implements Validity {}
  }

  public int getSize() {
    return experiment.model().size();
  }

  public Map<PlanOption, String> getLabels() {
    return experiment.labels();
  }

  public Optional<IntervalEstimate> findEstimate(Metric metric) {
    return Optional.ofNullable(estimates.get(metric));
  }

  double getTailRatio(double minutes) {
    return tailRatios.getOrDefault(minutes, 0.0);
  }

  boolean differsOnlyIn(PlanOption option, ExperimentResult other) {
    return getLabels().keySet().stream()
        .allMatch(
            key ->
                key == option || Objects.equals(getLabels().get(key), other.getLabels().get(key)));
  }

  /** Returns the varying options other than the size. Their values define a variant. */
  static List<PlanOption> findVariantOptions(List<ExperimentResult> rows) {
    var options = new ArrayList<>(findVaryingOptions(rows));
    options.removeAll(List.of(PlanOption.WORKERS, PlanOption.DEVICES));
    return options;
  }

  static Map<String, List<ExperimentResult>> groupVariants(List<ExperimentResult> rows) {
    List<PlanOption> options = findVariantOptions(rows);
    return rows.stream()
        .collect(
            Collectors.groupingBy(
                row -> row.formatLabels(options), LinkedHashMap::new, Collectors.toList()));
  }

  public boolean isSteady() {
    return validity instanceof Validity.Steady;
  }

  public boolean isOverloaded() {
    return validity instanceof Validity.Overloaded;
  }

  /** Returns why the estimates are unreliable, or an empty string. */
  public String formatWarning() {
    return switch (validity) {
      case Validity.Steady steady -> "";
      case Validity.Overloaded overloaded -> "overloaded: the queue keeps growing";
      case Validity.TooShort(long days) ->
          "too short to settle: needs runs of " + Messages.formatCount(days, "day");
      case Validity.InsufficientSamples insufficient ->
          totals.servedCount() == 0 ? "nobody is served" : "too few served to judge";
    };
  }

  /** Returns the labels of {@code options}, such as {@code policy queue, offers 2h}. */
  public String formatLabels(List<PlanOption> options) {
    return options.stream()
        .map(option -> option.getName() + " " + getLabels().get(option))
        .collect(Collectors.joining(", "));
  }

  /** Returns the options whose labels differ between {@code rows}. */
  public static List<PlanOption> findVaryingOptions(List<ExperimentResult> rows) {
    return rows.getFirst().getLabels().keySet().stream()
        .filter(
            option -> rows.stream().map(row -> row.getLabels().get(option)).distinct().count() > 1)
        .toList();
  }
}
