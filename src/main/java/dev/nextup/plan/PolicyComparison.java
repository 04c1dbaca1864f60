package dev.nextup.plan;

import static java.util.Objects.requireNonNull;

import dev.nextup.plan.options.PlanKind;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.plan.statistics.IntervalEstimate;
import dev.nextup.plan.statistics.Metric;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Compares two rows that differ only in policy. A difference requires disjoint intervals. */
record PolicyComparison(ExperimentResult baseline, ExperimentResult alternative) {
  private static final Map<Metric, String> AFFECTED_GROUPS = new EnumMap<>(Metric.class);

  static {
    AFFECTED_GROUPS.put(Metric.WAIT_MEAN, "the average person");
    AFFECTED_GROUPS.put(Metric.WAIT_P95, "the 5% who wait longest");
    AFFECTED_GROUPS.put(Metric.LOST, "people at risk of being lost");
    AFFECTED_GROUPS.put(Metric.WAIT_MEAN_SCRIPTED, "people with scripts");
    AFFECTED_GROUPS.put(Metric.WAIT_MEAN_MANUAL, "people without scripts");
    AFFECTED_GROUPS.put(Metric.OVERTAKEN, "people at risk of being overtaken");
  }

  /** A smaller difference in losses cannot explain a difference in waits. */
  private static final double MIN_LOSS_DIFFERENCE = 0.01;

  /** Compares the first policy with each other one, at the other parameters of {@code subject}. */
  static List<String> comparePolicies(
      PlanKind kind, List<ExperimentResult> rows, ExperimentResult subject) {
    // A single random run has no intervals to compare.
    var peers =
        rows.stream()
            .filter(row -> row.differsOnlyIn(PlanOption.POLICY, subject))
            .filter(
                row -> row.estimates().values().stream().anyMatch(IntervalEstimate::hasInterval))
            .toList();
    String size = kind.formatSize(subject.getSize());
    return peers.stream()
        .skip(1)
        .map(row -> new PolicyComparison(peers.getFirst(), row).describeChange(size))
        .toList();
  }

  private String describeChange(String size) {
    String subject =
        "With %s, changing from %s to %s "
            .formatted(size, getPolicy(baseline), getPolicy(alternative));
    String lossBias =
        describeLossBias(baseline, alternative) + describeLossBias(alternative, baseline);
    var overloaded =
        Stream.of(baseline, alternative)
            .filter(ExperimentResult::isOverloaded)
            .map(PolicyComparison::getPolicy)
            .toList();
    if (!overloaded.isEmpty()) {
      return "With %s, the queue keeps growing under %s.%s"
          .formatted(size, String.join(" and ", overloaded), lossBias);
    }
    var effects = new ArrayList<String>();
    describeGroups("helps ", alternative, baseline).ifPresent(effects::add);
    describeGroups("hurts ", baseline, alternative).ifPresent(effects::add);
    if (effects.isEmpty()) {
      return subject + "makes no measurable difference, so neither is recommended.";
    }
    return subject + String.join("; it ", effects) + "." + lossBias;
  }

  private Optional<String> describeGroups(
      String verb, ExperimentResult better, ExperimentResult worse) {
    var groups = new ArrayList<String>();
    boolean hasScripts = baseline.findEstimate(Metric.WAIT_MEAN_SCRIPTED).isPresent();
    Metric redundantMetric = hasScripts ? Metric.WAIT_MEAN : Metric.WAIT_MEAN_MANUAL;
    for (Metric metric : AFFECTED_GROUPS.keySet()) {
      if (metric != redundantMetric && computeIntervalGap(metric, better, worse) > 0) {
        String change = formatValue(baseline, metric) + " to " + formatValue(alternative, metric);
        groups.add(AFFECTED_GROUPS.get(metric) + " (" + change + ")");
      }
    }
    return groups.isEmpty()
        ? Optional.empty()
        : Optional.of(verb + Messages.formatSeries(groups, "and"));
  }

  private static String describeLossBias(ExperimentResult row, ExperimentResult other) {
    boolean hasLowerWait = computeIntervalGap(Metric.WAIT_MEAN, row, other) > 0;
    return hasLowerWait && computeIntervalGap(Metric.LOST, other, row) > MIN_LOSS_DIFFERENCE
        ? " Policy %s looks quicker only because it loses %s, who are not in its waits."
            .formatted(getPolicy(row), formatValue(row, Metric.LOST))
        : "";
  }

  /** Returns the gap from the interval of {@code better} up to that of {@code worse}. */
  private static double computeIntervalGap(
      Metric metric, ExperimentResult better, ExperimentResult worse) {
    IntervalEstimate lower = better.estimates().get(metric);
    IntervalEstimate upper = worse.estimates().get(metric);
    return lower == null || upper == null ? 0 : upper.low() - lower.high();
  }

  private static String formatValue(ExperimentResult row, Metric metric) {
    return metric.formatValue(row.findEstimate(metric).orElseThrow().value());
  }

  private static String getPolicy(ExperimentResult row) {
    return requireNonNull(row.getLabels().get(PlanOption.POLICY));
  }
}
