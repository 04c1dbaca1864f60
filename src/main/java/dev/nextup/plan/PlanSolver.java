package dev.nextup.plan;

import dev.nextup.plan.ExperimentResult.Validity;
import dev.nextup.plan.csv.DemandLog;
import dev.nextup.plan.options.PlanKind;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.plan.options.PlanOptions;
import dev.nextup.plan.statistics.IntervalEstimate;
import dev.nextup.plan.statistics.Metric;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Millis;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Runs a plan in passes: searches for omitted sizes, and adds runs until a goal is decided. */
record PlanSolver(Optional<Goal> goal, Supplier<DemandLog> log, DoubleConsumer progress) {
  /** No pass is added if its rows would have more arrivals than this in total. */
  static final int ARRIVAL_BUDGET = 5_000_000;

  private static final int RUN_GROWTH_FACTOR = 4;

  /** The last pass of a plan. {@code isDecided} is false if more runs could change the size. */
  record Solution(
      PlanOptions options,
      ExperimentSet experimentSet,
      List<ExperimentResult> rows,
      boolean isDecided) {}

  Solution solvePlan(PlanOptions givenOptions) {
    PlanOption sizeOption = givenOptions.kind().sizeOption;
    for (PlanOptions options = givenOptions; ; ) {
      String sizes =
          options.hasOption(sizeOption) ? options.getText(sizeOption) : searchSizes(options);
      var experimentSet = new ExperimentSet(options.withValue(sizeOption, sizes), log);
      List<ExperimentResult> rows = runExperiments(experimentSet, experimentSet.experiments);
      ExperimentResult undecided =
          goal.flatMap(target -> findUndecidedRow(target, rows)).orElse(null);
      var solution = new Solution(givenOptions, experimentSet, rows, undecided == null);
      PlanOption option = PlanOption.RUNS;
      long value = (long) RUN_GROWTH_FACTOR * experimentSet.runCount;
      long maxValue = options.replaysDurations() ? 0 : ExperimentSet.MAX_RUN_COUNT;
      if (undecided != null
          && undecided.validity() instanceof Validity.TooShort(long requiredDays)) {
        option = PlanOption.DAYS;
        value = requiredDays;
        maxValue = Limit.TIME.getMax() / Millis.DAY;
      }
      if (undecided == null || givenOptions.hasOption(option) || value > maxValue) {
        return solution;
      }
      options = options.withValue(option, Long.toString(value));
      if (new ExperimentSet(options.withValue(sizeOption, sizes), log).estimateArrivalCount()
          > ARRIVAL_BUDGET) {
        return solution;
      }
    }
  }

  /** Returns the largest undecided row that is smaller than its variant's recommended size. */
  private static Optional<ExperimentResult> findUndecidedRow(
      Goal goal, List<ExperimentResult> rows) {
    return ExperimentResult.groupVariants(rows).values().stream()
        .flatMap(
            variant ->
                variant.stream()
                    .sorted(Comparator.comparingInt(ExperimentResult::getSize))
                    .takeWhile(row -> !goal.isMetBy(row)))
        .filter(goal::isUndecidedFor)
        .max(Comparator.comparingInt(ExperimentResult::getSize));
  }

  /** Returns a list of sizes around the smallest that meets the goal, for each variant. */
  private String searchSizes(PlanOptions options) {
    int maxSize = (int) options.kind().sizeLimit.getMax();
    var experimentSet = createUnlimitedSet(options);
    Goal target = goal.orElseThrow();
    var sizes = new TreeSet<Integer>();
    var fallbackSizes = new TreeSet<Integer>();
    for (ExperimentResult unlimited : runExperiments(experimentSet, experimentSet.experiments)) {
      double utilization =
          unlimited.findEstimate(Metric.UTILIZATION).map(IntervalEstimate::value).orElse(0.0);
      int load = 1 + (int) (maxSize * utilization);
      if (target.isMetBy(unlimited)) {
        IntFunction<ExperimentResult> runSize =
            size ->
                runExperiments(experimentSet, List.of(unlimited.experiment().withSize(size)))
                    .getFirst();
        int size =
            findMinimum(probe -> probe >= maxSize || target.isMetBy(runSize.apply(probe)), load);
        sizes.addAll(List.of(size - 2, size - 1, size, size + 1));
      }
      fallbackSizes.addAll(List.of(load, 2 * load, 4 * load, 8 * load));
    }
    return (sizes.isEmpty() ? fallbackSizes : sizes)
        .stream()
            .map(size -> Integer.toString(Math.clamp(size, 1, maxSize)))
            .collect(Collectors.joining(","));
  }

  /** Returns the smallest positive value that satisfies a monotonic {@code predicate}. */
  private static int findMinimum(IntPredicate predicate, int initialEstimate) {
    int low = 0;
    int high = initialEstimate;
    for (int step = 1; !predicate.test(high); step *= 2) {
      low = high;
      high += step;
    }
    while (high - low > 1) {
      int middle = (low + high) >>> 1;
      if (predicate.test(middle)) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return high;
  }

  /** Returns the first row of {@code options} at a size at which no arrival waits for another. */
  ExperimentResult runUnlimitedSize(PlanOptions options) {
    var experimentSet = createUnlimitedSet(options);
    return runExperiments(experimentSet, experimentSet.experiments).getFirst();
  }

  private ExperimentSet createUnlimitedSet(PlanOptions options) {
    PlanKind kind = options.kind();
    return new ExperimentSet(
        options.withValue(kind.sizeOption, Long.toString(kind.sizeLimit.getMax())), log);
  }

  private List<ExperimentResult> runExperiments(
      ExperimentSet source, List<Experiment> experiments) {
    var bounds = goal.map(Goal::bounds).orElse(List.of());
    return new ReplicationExecutor(experiments, source.runCount, source.seed, bounds)
        .runExperiments(progress);
  }
}
