package dev.nextup.plan;

import dev.nextup.concurrent.OrderedParallelExecutor;
import dev.nextup.plan.demand.Demand;
import dev.nextup.plan.demand.RandomStream;
import dev.nextup.plan.simulation.SimulationModel;
import dev.nextup.plan.statistics.IntervalEstimate;
import dev.nextup.plan.statistics.Metric;
import dev.nextup.plan.statistics.ReplicationAggregator;
import dev.nextup.plan.statistics.ReplicationAggregator.Totals;
import dev.nextup.plan.statistics.ReplicationStatistics;
import dev.nextup.rules.Millis;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** Runs the replications of experiments on all cores. Results do not depend on the core count. */
final class ReplicationExecutor {
  private static final long POLL_INTERVAL_MILLIS = 50;

  /** Replications beyond this count share counters, which bounds the memory for histograms. */
  private static final int MAX_BATCH_COUNT = 32;

  /** The memory for one row of a log and its stored wait, while the array of waits grows. */
  private static final int BYTES_PER_LOG_ROW = 48;

  private final List<Experiment> experiments;
  private final int runCount;
  private final int batchCount;
  private final long seed;
  private final List<Goal.Bound> bounds;
  private final LongAdder simulatedArrivals = new LongAdder();
  private final AtomicInteger nextTask = new AtomicInteger();
  private final Map<Integer, ReplicationAggregator> aggregators = new ConcurrentHashMap<>();
  private final Map<Integer, ExperimentResult> results = new ConcurrentSkipListMap<>();
  private final Map<List<Object>, Double> serviceTimes = new ConcurrentHashMap<>();

  ReplicationExecutor(
      List<Experiment> experiments, int runCount, long seed, List<Goal.Bound> bounds) {
    this.bounds = bounds;
    this.experiments = experiments;
    this.runCount = runCount;
    this.batchCount = Math.min(runCount, MAX_BATCH_COUNT);
    this.seed = seed;
  }

  /** Calls {@code progress} on this thread. An exception from it cancels the replications. */
  List<ExperimentResult> runExperiments(DoubleConsumer progress) {
    int threadCount = selectThreadCount();
    double arrivalCount =
        runCount * experiments.stream().mapToDouble(row -> row.demand().getExpectedCount()).sum();
    try (ExecutorService pool = Executors.newFixedThreadPool(threadCount)) {
      try {
        var futures =
            Stream.generate(() -> pool.submit(this::runTasks, true)).limit(threadCount).toList();
        pool.shutdown();
        do {
          progress.accept(Math.min(1, simulatedArrivals.sum() / Math.max(1, arrivalCount)));
        } while (!pool.awaitTermination(POLL_INTERVAL_MILLIS, TimeUnit.MILLISECONDS));
        for (Future<Boolean> future : futures) {
          OrderedParallelExecutor.awaitResult(future);
        }
      } finally {
        pool.shutdownNow();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the plan was interrupted");
    }
    return List.copyOf(results.values());
  }

  private int selectThreadCount() {
    Runtime runtime = Runtime.getRuntime();
    long maxCount = (long) experiments.size() * batchCount;
    Demand demand = experiments.getFirst().demand();
    if (demand.isDeterministic()) {
      maxCount =
          Math.min(
              maxCount,
              (long) (runtime.maxMemory() / demand.getExpectedCount() / BYTES_PER_LOG_ROW));
    }
    return Math.clamp(maxCount, 1, runtime.availableProcessors());
  }

  private void runTasks() {
    int taskCount = experiments.size() * batchCount;
    for (int task = nextTask.getAndIncrement();
        task < taskCount;
        task = nextTask.getAndIncrement()) {
      runBatch(task / batchCount, task % batchCount);
    }
  }

  private void runBatch(int row, int batchIndex) {
    Experiment experiment = experiments.get(row);
    var statistics =
        new ReplicationStatistics(
            experiment.demand(), experiment.createSamples(), simulatedArrivals);
    for (int runIndex = batchIndex; runIndex < runCount; runIndex += batchCount) {
      experiment
          .model()
          .runReplication(experiment.demand(), new RandomStream.Seed(seed, runIndex), statistics);
      statistics.finishReplication();
    }
    ReplicationAggregator aggregator =
        aggregators.computeIfAbsent(
            row,
            key -> new ReplicationAggregator(batchCount, experiment.demand().isDeterministic()));
    if (aggregator.addBatch(batchIndex, statistics)) {
      aggregators.remove(row);
      results.put(row, createResult(experiment, aggregator));
    }
  }

  private ExperimentResult createResult(Experiment experiment, ReplicationAggregator aggregator) {
    SimulationModel model = experiment.model();
    // The service time does not depend on the size, and takes a simulation to estimate.
    double serviceTime =
        serviceTimes.computeIfAbsent(
            List.of(model.withSize(1), experiment.demand()),
            key -> model.estimateServiceTime(experiment.demand()));
    var estimates = new EnumMap<Metric, IntervalEstimate>(Metric.class);
    double burstSize = experiment.estimateLossBurstSize(serviceTime);
    for (Metric metric : Metric.values()) {
      aggregator
          .estimateMetric(metric, model.size(), burstSize)
          .ifPresent(estimate -> estimates.put(metric, estimate));
    }
    var tailRatios = new HashMap<Double, Double>();
    var thresholds = new ArrayList<>(List.of(experiment.getOvernightWait()));
    bounds.forEach(bound -> thresholds.add(bound.limit()));
    for (double minutes : thresholds) {
      var tail = aggregator.estimateTailRatio(minutes * Millis.MINUTE);
      tailRatios.put(minutes, tail.map(IntervalEstimate::value).orElse(0.0));
    }
    Totals totals = aggregator.computeTotals();
    var check = new SteadyStateCheck(model, experiment.demand(), serviceTime);
    return new ExperimentResult(
        experiment, totals, estimates, tailRatios, check.evaluateValidity(totals));
  }
}
