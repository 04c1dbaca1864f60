package dev.nextup.plan.report;

import static java.util.Objects.requireNonNull;

import dev.nextup.plan.ExperimentResult;
import dev.nextup.plan.Goal;
import dev.nextup.plan.PlanResult;
import dev.nextup.plan.simulation.AllocationPolicy;
import dev.nextup.plan.simulation.LabSimulationModel;
import dev.nextup.plan.simulation.SimulationModel;
import dev.nextup.plan.statistics.IntervalEstimate;
import dev.nextup.plan.statistics.Metric;
import dev.nextup.plan.statistics.QuantityFormatter;
import dev.nextup.rules.Millis;
import dev.nextup.text.Messages;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The rows of a result as text. The last column is a note, which may be empty. */
record ResultTable(List<String> headings, List<List<String>> cells) {
  private static final String NO_VALUE = "-";

  static ResultTable of(PlanResult result) {
    List<ExperimentResult> rows = result.rows();
    var columns = new LinkedHashMap<String, Function<ExperimentResult, String>>();
    Stream.concat(
            Stream.of(result.kind().sizeOption), ExperimentResult.findVaryingOptions(rows).stream())
        .forEach(
            option ->
                columns.put(option.getName(), row -> requireNonNull(row.getLabels().get(option))));
    for (Metric metric : Metric.values()) {
      if (rows.stream().anyMatch(row -> isRelevant(metric, row.experiment().model()))) {
        columns.put(metric.getLabel(), row -> formatEstimate(row, metric));
      }
    }
    if (rows.getFirst().experiment().demand().isDeterministic()) {
      columns.put("waited", row -> QuantityFormatter.formatInteger(row.totals().delayedCount()));
      columns.put(
          "longest",
          row ->
              row.totals().servedCount() == 0
                  ? NO_VALUE
                  : QuantityFormatter.formatMinutes(row.totals().maxWait() / Millis.MINUTE));
    }
    columns.put(
        "",
        row ->
            row.isSteady()
                ? result.goal().map(goal -> formatNote(row, goal)).orElse("")
                : row.formatWarning());
    return new ResultTable(
        List.copyOf(columns.keySet()),
        rows.stream()
            .map(row -> columns.values().stream().map(column -> column.apply(row)).toList())
            .toList());
  }

  private static boolean isRelevant(Metric metric, SimulationModel model) {
    return switch (metric) {
      case WAIT_MEAN, WAIT_P50, WAIT_P95, LOST, UTILIZATION -> true;
      case LOST_EXCLUDING_NO_SHOWS ->
          model instanceof LabSimulationModel lab && lab.noShowRatio() > 0;
      case WAIT_MEAN_SCRIPTED, WAIT_MEAN_MANUAL ->
          model instanceof LabSimulationModel lab && lab.scriptedRatio() > 0;
      case OVERTAKEN ->
          model instanceof LabSimulationModel lab
              && (lab.scriptedRatio() > 0 || lab.policy() == AllocationPolicy.FIRST_CLICK);
    };
  }

  private static String formatEstimate(ExperimentResult row, Metric metric) {
    IntervalEstimate estimate = row.estimates().get(metric);
    if (estimate == null
        || (row.isOverloaded()
            && metric.isWait()
            && !row.experiment().demand().isDeterministic())) {
      return NO_VALUE;
    }
    double margin = estimate.getUpperBound() - estimate.value();
    return metric.formatValue(estimate.value())
        + (margin < (metric.isWait() ? 1e-9 : 1e-4) ? "" : " ±" + metric.formatValue(margin));
  }

  private static String formatNote(ExperimentResult row, Goal goal) {
    if (row.estimates().values().stream().noneMatch(IntervalEstimate::hasInterval)) {
      return "one run cannot show that it meets the goal";
    }
    List<String> unmetMetrics =
        goal.findUnmetBounds(row).stream()
            .map(bound -> (bound.metric().isWait() ? bound.metric() : Metric.LOST).getLabel())
            .distinct()
            .toList();
    return unmetMetrics.isEmpty()
        ? "meets the goal"
        : (goal.isUndecidedFor(row) ? "too close to call on " : "misses ")
            + Messages.formatSeries(unmetMetrics, "and");
  }
}
