package dev.nextup.plan.statistics;

import static java.util.Objects.requireNonNull;

import dev.nextup.rules.Millis;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/**
 * Combines the batches of one experiment's replications into estimates. Each estimate pools all
 * arrivals, because a mean of per-batch values is biased low in short runs.
 */
public final class ReplicationAggregator {
  private static final double UPPER_QUANTILE = 0.975;
  private static final double UNBOUNDED = Double.POSITIVE_INFINITY;

  /** Totals over all replications. Waits are in milliseconds; see {@link ReplicationStatistics}. */
  public record Totals(
      long arrivalCount,
      long servedCount,
      long delayedCount,
      double maxWait,
      double minFinalWait) {}

  private interface Counter extends ToDoubleFunction<ReplicationStatistics> {}

  private final @Nullable ReplicationStatistics[] batches;
  private final boolean isDeterministic;
  private final Map<ReplicationStatistics, WaitTimeSamples> waitsByBatch = new HashMap<>();
  private WaitTimeSamples pooledWaits = new WaitTimeSamples.Exact();

  public ReplicationAggregator(int batchCount, boolean isDeterministic) {
    this.batches = new ReplicationStatistics[batchCount];
    this.isDeterministic = isDeterministic;
  }

  /** Adds a batch, from any thread and in any order. Returns true once all batches are added. */
  public synchronized boolean addBatch(int index, ReplicationStatistics batch) {
    batches[index] = batch;
    waitsByBatch.put(batch, batch.completeWaits());
    if (waitsByBatch.size() < batches.length) {
      return false;
    }
    pooledWaits = WaitTimeSamples.mergeSamples(List.copyOf(waitsByBatch.values()));
    return true;
  }

  public Totals computeTotals() {
    return new Totals(
        (long) sumCounter(batch -> batch.arrivalCount),
        (long) sumCounter(batch -> batch.servedCount),
        (long) sumCounter(batch -> batch.delayedCount),
        streamCounter(batch -> batch.maxWait).max().orElse(0),
        streamCounter(batch -> batch.minFinalWait).average().orElse(0));
  }

  /** Estimates the ratio of served arrivals that wait longer than {@code threshold} ms. */
  public Optional<IntervalEstimate> estimateTailRatio(double threshold) {
    return estimateRatio(
        batch -> (double) requireNonNull(waitsByBatch.get(batch)).countAbove(threshold),
        batch -> batch.servedCount,
        1);
  }

  /**
   * Returns the estimate of {@code metric}, or an empty value if it has no observations.
   *
   * @param size the number of workers or devices
   * @param lossBurstSize the number of losses that can occur together; 0 if only no-shows are lost
   */
  public Optional<IntervalEstimate> estimateMetric(Metric metric, int size, double lossBurstSize) {
    return switch (metric) {
      case WAIT_MEAN -> estimateMeanWait(batch -> batch.totalWait, batch -> batch.servedCount);
      case WAIT_P50 -> estimatePercentile(50);
      case WAIT_P95 -> estimatePercentile(95);
      case LOST ->
          estimateLoss(batch -> batch.lostCount, batch -> batch.arrivalCount, lossBurstSize);
      case LOST_EXCLUDING_NO_SHOWS ->
          estimateLoss(
              batch -> batch.lostCount - batch.noShowCount,
              batch -> batch.arrivalCount - batch.noShowCount,
              lossBurstSize);
      case UTILIZATION ->
          estimateRatio(batch -> batch.busyTime / size, batch -> batch.getMeasuredTime(), 1);
      case WAIT_MEAN_SCRIPTED ->
          estimateMeanWait(batch -> batch.scriptedTotalWait, batch -> batch.scriptedServedCount);
      case WAIT_MEAN_MANUAL ->
          estimateMeanWait(
              batch -> batch.totalWait - batch.scriptedTotalWait,
              batch -> batch.servedCount - batch.scriptedServedCount);
      case OVERTAKEN ->
          estimateRatio(batch -> batch.overtakenCount, batch -> batch.arrivalCount, 1);
    };
  }

  private Optional<IntervalEstimate> estimateMeanWait(Counter totalWait, Counter servedCount) {
    return estimateRatio(
        batch -> totalWait.applyAsDouble(batch) / Millis.MINUTE, servedCount, UNBOUNDED);
  }

  /**
   * Rare losses occur in bursts, which makes the t interval too narrow. The upper bound is
   * therefore that of a gamma distribution whose mean and variance include one unobserved burst.
   */
  private Optional<IntervalEstimate> estimateLoss(Counter lost, Counter total, double burstSize) {
    Optional<IntervalEstimate> estimate = estimateRatio(lost, total, 1);
    if (estimate.isEmpty() || burstSize == 0 || batches.length == 1) {
      return estimate;
    }
    IntervalEstimate loss = estimate.get();
    double burstRatio = burstSize / sumCounter(total);
    double mean = loss.value() + burstRatio;
    double variance = Math.pow((loss.high() - loss.value()) / 1.96, 2) + burstRatio * burstRatio;
    var gamma = GammaDistribution.of(mean * mean / variance, variance / mean);
    double high = Math.min(1, gamma.inverseCumulativeProbability(UPPER_QUANTILE));
    return Optional.of(new IntervalEstimate(loss.value(), loss.low(), high));
  }

  /** Estimates a ratio of two sums, with the delta method's interval. */
  private Optional<IntervalEstimate> estimateRatio(
      Counter numerator, Counter denominator, double max) {
    double total = sumCounter(denominator);
    if (total == 0) {
      return Optional.empty();
    }
    double ratio = sumCounter(numerator) / total;
    DoubleStream residuals =
        streamCounter(
                batch -> numerator.applyAsDouble(batch) - ratio * denominator.applyAsDouble(batch))
            .map(residual -> residual / total * batches.length);
    return Optional.of(createInterval(Math.min(ratio, max), residuals.toArray(), max));
  }

  /** Uses Woodruff's interval, which is valid where a percentile jumps, as at closing time. */
  private Optional<IntervalEstimate> estimatePercentile(int percent) {
    double percentile = pooledWaits.getPercentile(percent);
    return estimateTailRatio(percentile)
        .map(
            tail -> {
              double margin = 100 * Math.max(tail.high() - tail.value(), tail.value() - tail.low());
              return new IntervalEstimate(
                  getPercentileMinutes(percent),
                  getPercentileMinutes(percent - margin),
                  getPercentileMinutes(percent + margin));
            });
  }

  private double getPercentileMinutes(double percent) {
    // The histogram rounds up, possibly beyond the maximum.
    double maxWait = streamCounter(batch -> batch.maxWait).max().orElse(0);
    return Double.isNaN(percent)
        ? percent
        : Math.min(pooledWaits.getPercentile(Math.clamp(percent, 0, 100)), maxWait) / Millis.MINUTE;
  }

  private IntervalEstimate createInterval(double value, double[] residuals, double max) {
    int count = residuals.length;
    if (count == 1) {
      double bound = isDeterministic ? value : Double.NaN;
      return new IntervalEstimate(value, bound, bound);
    }
    double variance = Arrays.stream(residuals).map(x -> x * x).sum() / (count - 1);
    double quantile = TDistribution.of(count - 1).inverseCumulativeProbability(UPPER_QUANTILE);
    double margin = quantile * Math.sqrt(variance / count);
    return new IntervalEstimate(value, Math.max(0, value - margin), Math.min(max, value + margin));
  }

  private double sumCounter(Counter counter) {
    return streamCounter(counter).sum();
  }

  private DoubleStream streamCounter(Counter counter) {
    return Arrays.stream(batches).map(Objects::requireNonNull).mapToDouble(counter);
  }
}
