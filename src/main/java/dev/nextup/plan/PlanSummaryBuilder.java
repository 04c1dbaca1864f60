package dev.nextup.plan;

import static dev.nextup.plan.statistics.QuantityFormatter.formatInteger;
import static dev.nextup.plan.statistics.QuantityFormatter.formatMinutes;
import static dev.nextup.plan.statistics.QuantityFormatter.formatRatio;

import dev.nextup.plan.PlanSolver.Solution;
import dev.nextup.plan.options.PlanKind;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.plan.options.PlanOptions;
import dev.nextup.plan.simulation.LabSimulationModel;
import dev.nextup.plan.statistics.IntervalEstimate;
import dev.nextup.plan.statistics.Metric;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Millis;
import dev.nextup.text.Messages;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Summarizes the rows of a plan in sentences, of which the first is the headline. */
final class PlanSummaryBuilder {
  private static final int MAX_VARIANT_COUNT = 8;

  /** A suggested offer duration exceeds all but e^-7, or 0.1%, of the response times. */
  private static final int OFFER_HAZARD = 7;

  private final PlanKind kind;
  private final List<ExperimentResult> rows;
  private final Map<String, List<ExperimentResult>> variants;
  private final List<String> sentences = new ArrayList<>();

  PlanSummaryBuilder(PlanKind kind, List<ExperimentResult> rows) {
    this.kind = kind;
    this.rows = rows;
    this.variants = ExperimentResult.groupVariants(rows);
  }

  List<String> summarizeRows() {
    if (rows.size() == 1) {
      return List.of("With " + describeRow(rows.getFirst(), ", "));
    }
    sentences.add("There is no goal, so no size is recommended.");
    sentences.add("To get a recommendation, give a goal such as p95 < 30m.");
    ExperimentResult largest = findLargestRow();
    sentences.add("With " + describeRow(largest, ", "));
    sentences.addAll(PolicyComparison.comparePolicies(kind, rows, largest));
    return sentences;
  }

  List<String> summarizeGoal(Goal goal, Solution solution, PlanSolver solver) {
    ExperimentResult smallest = goal.findSmallestRow(rows).orElse(null);
    if (smallest == null) {
      explainFailure(goal, solution, solver);
    } else {
      // A tie between policies recommends the size only.
      var peers = rows.stream().filter(row -> row.differsOnlyIn(PlanOption.POLICY, smallest));
      String size = kind.formatSize(smallest.getSize());
      String tie = "The goal is met by " + size + " under more than one policy.";
      sentences.add(peers.filter(goal::isMetBy).count() > 1 ? tie : describeRow(smallest, ": "));
      String scope = solution.options().hasOption(kind.sizeOption) ? " here" : "";
      sentences.add(
          "That is the fewest%s to meet the goal: %s.".formatted(scope, goal.formatBounds()));
      explainSize(goal, solution, smallest);
      if (variants.size() > 1
          && variants.size() < rows.size()
          && variants.size() <= MAX_VARIANT_COUNT) {
        for (var variant : variants.entrySet()) {
          var best =
              goal.findSmallestRow(variant.getValue()).map(row -> kind.formatSize(row.getSize()));
          sentences.add(
              "With " + variant.getKey() + ": " + best.orElse("none of these sizes") + ".");
        }
      }
    }
    sentences.addAll(
        PolicyComparison.comparePolicies(
            kind, rows, smallest == null ? findLargestRow() : smallest));
    return sentences.stream().distinct().toList();
  }

  /** Adds why the next smaller size is not recommended, and whether the runs suffice. */
  private void explainSize(Goal goal, Solution solution, ExperimentResult smallest) {
    solution.rows().stream()
        .filter(
            row ->
                row.getSize() < smallest.getSize() && row.differsOnlyIn(kind.sizeOption, smallest))
        .max(Comparator.comparingInt(ExperimentResult::getSize))
        .ifPresent(
            row ->
                sentences.add(
                    "With "
                        + kind.formatSize(row.getSize())
                        + ", "
                        + describeViolation(goal, row)));
    describePrecision(solution);
  }

  private void describePrecision(Solution solution) {
    PlanOptions options = solution.options();
    String runs = Messages.formatCount(solution.experimentSet().runCount, "run");
    if (!solution.isDecided()) {
      String budget =
          "the budget is %s arrivals or %s runs"
              .formatted(
                  formatInteger(PlanSolver.ARRIVAL_BUDGET),
                  formatInteger(ExperimentSet.MAX_RUN_COUNT));
      boolean isTooShort =
          solution.rows().stream()
              .anyMatch(row -> row.validity() instanceof ExperimentResult.Validity.TooShort);
      boolean isFixed =
          options.hasOption(PlanOption.RUNS) || (isTooShort && options.hasOption(PlanOption.DAYS));
      sentences.add(
          "After %s, a size is still too close to call (%s). Set more runs or days to decide it."
              .formatted(runs, isFixed ? "as set" : budget));
    } else if (!options.replaysDurations()) {
      sentences.add("The choice is settled after " + runs + ".");
    }
  }

  /** Adds the cause of a missed goal, and the size or change that would meet it. */
  private void explainFailure(Goal goal, Solution solution, PlanSolver solver) {
    ExperimentResult largest = findLargestRow();
    boolean hasSizes = solution.options().hasOption(kind.sizeOption);
    sentences.add(
        "No %s meets the goal: %s.".formatted(hasSizes ? "row" : "size", goal.formatBounds()));
    if (hasSizes) {
      sentences.add("With " + formatSubject(largest) + ", " + describeViolation(goal, largest));
    }
    if (goal.isUndecidedFor(largest)) {
      describePrecision(solution);
      return;
    }
    double arrivalCount = solution.experimentSet().estimateArrivalCount() / rows.size();
    if (Limit.PLAN_ARRIVALS.isExceededBy((long) (arrivalCount * Plan.SEARCH_SIZE_COUNT))) {
      return;
    }
    PlanOptions options =
        solution.options().withValues(largest.getLabels()).withoutOption(kind.sizeOption);
    Map<PlanOption, String> changes = diagnoseUnlimitedSize(goal, solver.runUnlimitedSize(options));
    Solution adjustedSolution =
        hasSizes || !changes.isEmpty() ? solver.solvePlan(options.withValues(changes)) : solution;
    String condition =
        changes.keySet().stream()
            .map(option -> " and " + option.getName() + " " + changes.get(option))
            .collect(Collectors.joining());
    ExperimentResult row = goal.findSmallestRow(adjustedSolution.rows()).orElse(null);
    if (row != null) {
      String size = kind.formatSize(row.getSize());
      String subject =
          changes.isEmpty() ? "No row here meets the goal" : "No size meets the goal as specified";
      sentences.set(
          0, subject + ", but " + size + " would" + condition.replaceFirst(" and", " with") + ".");
      sentences.add(
          "With %s%s, %s The goal is %s."
              .formatted(size, condition, describeWaits(row), goal.formatBounds()));
      explainSize(goal, adjustedSolution, row);
    }
  }

  /** Adds the violations that remain at any size, and returns the option values that fix them. */
  private Map<PlanOption, String> diagnoseUnlimitedSize(Goal goal, ExperimentResult row) {
    var changes = new EnumMap<PlanOption, String>(PlanOption.class);
    if (goal.isMetBy(row)
        || goal.isUndecidedFor(row)
        || !(row.experiment().model() instanceof LabSimulationModel lab)) {
      return changes;
    }
    sentences.add("However many devices there are, " + describeViolation(goal, row));
    for (Goal.Bound bound : goal.findUnmetBounds(row)) {
      if (bound.metric().isWait()) {
        sentences.add(
            "That wait is the time to notice an offer. Shorten it, or raise the limit in "
                + bound.text()
                + ".");
        continue;
      }
      if (lab.canLapseWhileClosed()) {
        sentences.add(
            "Offers lapse overnight. Policy queue-paused pauses them while the lab is closed.");
        changes.put(PlanOption.POLICY, "queue-paused");
      }
      double responseTime = lab.responseTime().invertHazard(OFFER_HAZARD);
      if (lab.canLapseWhileOpen() && responseTime >= lab.offerDuration()) {
        sentences.add("Offers lapse before some people notice them.");
        changes.put(PlanOption.OFFERS, ((long) responseTime / Millis.HOUR + 1) + "h");
      }
      if (bound.metric() == Metric.LOST && lab.noShowRatio() > 0) {
        sentences.add("A stated limit on lost includes no-shows; omit it to exclude them.");
      }
    }
    return changes;
  }

  /** Describes how {@code row} misses the goal, in the metrics of the unmet bounds. */
  private static String describeViolation(Goal goal, ExperimentResult row) {
    if (!row.isSteady()) {
      return describeWaits(row);
    }
    return goal.findUnmetBounds(row).stream()
        .map(bound -> describeViolation(bound, row))
        .collect(Collectors.joining("; ", "", "."));
  }

  private static String describeViolation(Goal.Bound bound, ExperimentResult row) {
    Metric metric = bound.metric();
    String value =
        row.findEstimate(metric)
            .map(estimate -> metric.formatValue(estimate.value()))
            .orElse("none");
    String limit = metric.formatValue(bound.limit());
    if (metric == Metric.WAIT_P50 || metric == Metric.WAIT_P95) {
      double overnightRatio = row.getTailRatio(row.experiment().getOvernightWait());
      return "%s wait longer than %s, where the goal allows %s%s"
          .formatted(
              formatRatio(row.getTailRatio(bound.limit())),
              limit,
              metric == Metric.WAIT_P50 ? "50%" : "5%",
              overnightRatio > 0 ? " (" + formatRatio(overnightRatio) + " wait overnight)" : "");
    }
    return (metric.isWait() ? "the mean wait is " + value : value + " are lost")
        + ", where the goal's limit is "
        + limit;
  }

  private ExperimentResult findLargestRow() {
    return Collections.max(
        rows,
        Comparator.comparingInt(ExperimentResult::getSize)
            .thenComparing(ExperimentResult::isSteady)
            .thenComparingLong(row -> row.totals().servedCount()));
  }

  private String describeRow(ExperimentResult row, String separator) {
    return formatSubject(row) + separator + describeWaits(row);
  }

  private String formatSubject(ExperimentResult row) {
    String variant = row.formatLabels(ExperimentResult.findVariantOptions(rows));
    return kind.formatSize(row.getSize()) + (variant.isEmpty() ? "" : " (" + variant + ")");
  }

  private static String describeWaits(ExperimentResult row) {
    if (!row.isSteady()) {
      return (row.isOverloaded()
              ? "the queue keeps growing"
              : "the result is unreliable (" + row.formatWarning() + ")")
          + ".";
    }
    IntervalEstimate p95 = row.findEstimate(Metric.WAIT_P95).orElseThrow();
    double lossRatio = row.findEstimate(Metric.LOST).orElseThrow().value();
    String wait = formatMinutes(p95.getUpperBound(), RoundingMode.UP);
    String predicate =
        p95.getUpperBound() > p95.value() ? "wait under " + wait : "wait " + wait + " or less";
    predicate = p95.getUpperBound() == 0 ? "do not wait" : predicate;
    if (lossRatio > 0) {
      return "95% of those served " + predicate + ", and " + formatRatio(lossRatio) + " are lost.";
    }
    return row.totals().delayedCount() == 0 ? "nobody waits." : "95% " + predicate + ".";
  }
}
