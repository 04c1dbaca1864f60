package dev.nextup.plan;

import static dev.nextup.plan.PlanFixtures.getEstimate;
import static dev.nextup.plan.PlanFixtures.getValue;
import static dev.nextup.plan.PlanFixtures.runLab;
import static dev.nextup.plan.PlanFixtures.runPool;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.nextup.plan.statistics.Metric;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the simulation with queueing theory. Rates are per minute, and waits in minutes. */
class ClosedFormTest {
  /**
   * Returns the probability of each number of jobs in an M/M/c/K system, from its balance
   * equations.
   */
  private static double[] computeOccupancy(int workers, int queueLimit, double offeredLoad) {
    double[] weights = new double[workers + queueLimit + 1];
    weights[0] = 1;
    for (int jobCount = 1; jobCount < weights.length; jobCount++) {
      weights[jobCount] = weights[jobCount - 1] * offeredLoad / Math.min(jobCount, workers);
    }
    double total = Arrays.stream(weights).sum();
    return Arrays.stream(weights).map(weight -> weight / total).toArray();
  }

  private static double computeErlangB(int workers, double offeredLoad) {
    return computeOccupancy(workers, 0, offeredLoad)[workers];
  }

  private static double computeErlangC(int workers, double offeredLoad) {
    double blockingProbability = computeErlangB(workers, offeredLoad);
    return blockingProbability / (1 - offeredLoad / workers * (1 - blockingProbability));
  }

  /** Returns the Pollaczek-Khinchine mean wait. */
  private static double computeMg1Wait(double rate, double mean, double meanSquare) {
    return rate * meanSquare / (2 * (1 - rate * mean));
  }

  private static void assertNear(ExperimentResult row, Metric metric, double expected) {
    assertThat(getValue(row, metric)).as(metric.getKey()).isCloseTo(expected, withinPercentage(2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"8m", "fixed:8m", "4m-12m"})
  void lossesWithoutQueueMatchErlangBForAnyDistribution(String work) {
    ExperimentResult row =
        runPool("workers 5; queue 0; arrivals 30/h; work " + work).rows().getFirst();
    assertNear(row, Metric.LOST, computeErlangB(5, 4));
    assertNear(row, Metric.UTILIZATION, 4 * (1 - computeErlangB(5, 4)) / 5);
    assertThat(row.totals().delayedCount()).isZero();
  }

  @Test
  void waitsWithUnlimitedQueueMatchErlangC() {
    ExperimentResult row = runPool("workers 5; arrivals 30/h; work 8m; days 500").rows().getFirst();
    double delayProbability = computeErlangC(5, 4);
    double excessServiceRate = 5 / 8.0 - 0.5;
    assertThat((double) row.totals().delayedCount() / row.totals().servedCount())
        .isCloseTo(delayProbability, withinPercentage(2));
    assertNear(row, Metric.WAIT_MEAN, delayProbability / excessServiceRate);
    assertNear(row, Metric.WAIT_P95, Math.log(delayProbability / 0.05) / excessServiceRate);
    assertNear(row, Metric.UTILIZATION, 0.8);
    assertThat((double) row.totals().arrivalCount())
        .isCloseTo(30 * 24 * 500 * 20, withinPercentage(0.2));
  }

  @Test
  void medianMatchesErlangC() {
    ExperimentResult row = runPool("workers 1; arrivals 6/h; work 8m; days 2000").rows().getFirst();
    assertNear(row, Metric.WAIT_P50, Math.log(computeErlangC(1, 0.8) / 0.5) / (1 / 8.0 - 0.1));
  }

  @ParameterizedTest
  @CsvSource({"8, 16, 54, 400", "3, 4, 30, 50"})
  void limitedQueueMatchesMmck(int workers, int queueLimit, int arrivalsPerHour, int days) {
    ExperimentResult row =
        runPool(
                "workers %d; queue %d; arrivals %d/h; work 8m; days %d"
                    .formatted(workers, queueLimit, arrivalsPerHour, days))
            .rows()
            .getFirst();
    double rate = arrivalsPerHour / 60.0;
    double[] probabilities = computeOccupancy(workers, queueLimit, rate * 8);
    double lossProbability = probabilities[workers + queueLimit];
    double meanQueueLength =
        IntStream.rangeClosed(1, queueLimit).mapToDouble(n -> n * probabilities[workers + n]).sum();
    assertNear(row, Metric.LOST, lossProbability);
    assertNear(row, Metric.WAIT_MEAN, meanQueueLength / (rate * (1 - lossProbability)));
    assertThat(row.isSteady()).isTrue();
  }

  @Test
  void uniformDurationsMatchMg1() {
    ExperimentResult row =
        runPool("workers 1; arrivals 3/h; work 5m-15m; days 500").rows().getFirst();
    assertNear(row, Metric.WAIT_MEAN, computeMg1Wait(0.05, 10, 100 + 100 / 12.0));
  }

  /** The mean wait is independent of the service order. */
  @Test
  void singleDeviceMatchesMd1UnderEachPolicy() {
    for (ExperimentResult row :
        runLab("devices 1; requests 1.5/d; answer fixed:0; days 10000; policy queue,first-click")
            .rows()) {
      assertNear(row, Metric.WAIT_MEAN, computeMg1Wait(1.5 / 1440, 480, 480 * 480));
      assertNear(row, Metric.UTILIZATION, 0.5);
      assertThat(getValue(row, Metric.LOST)).isZero();
    }
  }

  @Test
  void serviceTimeIncludesResponseTime() {
    ExperimentResult row =
        runLab("devices 1; requests 1/d; answer fixed:1h; days 10000").rows().getFirst();
    assertNear(row, Metric.WAIT_MEAN, 60 + computeMg1Wait(1.0 / 1440, 540, 540 * 540));
  }

  /** Uses Cobham's formula for two classes. */
  @Test
  void scriptedUsersMatchPriorityQueueUnderFirstClick() {
    ExperimentResult row =
        runLab(
                "devices 1; requests 1.5/d; answer fixed:2s; scripted 40%; policy first-click; days 20000")
            .rows()
            .getFirst();
    double residual = 0.5 * 480 / 2;
    assertNear(row, Metric.WAIT_MEAN_SCRIPTED, residual / (1 - 0.2));
    assertNear(row, Metric.WAIT_MEAN_MANUAL, residual / (1 - 0.2) / (1 - 0.5));
  }

  @Test
  void lossesIncludeLateResponsesAndNoShows() {
    ExperimentResult row =
        runLab("devices 50; requests 60/d; answer 1h; no-show 15%; days 200").rows().getFirst();
    assertNear(row, Metric.LOST_EXCLUDING_NO_SHOWS, Math.exp(-2));
    assertNear(row, Metric.LOST, 0.15 + 0.85 * Math.exp(-2));
  }

  /** Rare losses occur in bursts, and most of these samples contain one burst or none. */
  @Test
  void lossIntervalCoversRareLosses() {
    double exactLoss = computeOccupancy(1, 35, 0.8)[36];
    int coverageCount =
        IntStream.range(0, 100)
            .map(
                seed ->
                    countCoverage(
                        runPool("workers 1; queue 35; arrivals 8/h; work 6m; seed " + seed)
                            .rows()
                            .getFirst(),
                        Metric.LOST,
                        exactLoss))
            .sum();
    assertThat(coverageCount).isGreaterThanOrEqualTo(93);
    assertThat(exactLoss).isGreaterThan(0.00006);
    assertThat(
            runPool("workers 1; queue 35; arrivals 8/h; work 6m; seed 3; goal lost < 0.003%")
                .findRecommended())
        .isEmpty();
  }

  /** At 95% coverage, 400 samples give 92% to 98% with a probability of 99.5%. */
  @Test
  void intervalsHaveNominalCoverage() {
    double delayProbability = computeErlangC(2, 1.4);
    double excessServiceRate = (2 - 1.4) / 14;
    var exactValues =
        Map.of(
            Metric.WAIT_MEAN,
            delayProbability / excessServiceRate,
            Metric.WAIT_P95,
            Math.log(delayProbability / 0.05) / excessServiceRate,
            Metric.UTILIZATION,
            0.7);
    var coverageCounts = new EnumMap<Metric, Integer>(Metric.class);
    for (int seed = 0; seed < 400; seed++) {
      List<ExperimentResult> rows =
          runPool("workers 2; queue unlimited,0; arrivals 6/h; work 14m; days 6; seed " + seed)
              .rows();
      exactValues.forEach(
          (metric, exactValue) ->
              coverageCounts.merge(
                  metric, countCoverage(rows.getFirst(), metric, exactValue), Integer::sum));
      coverageCounts.merge(
          Metric.LOST,
          countCoverage(rows.getLast(), Metric.LOST, computeErlangB(2, 1.4)),
          Integer::sum);
    }
    assertThat(coverageCounts)
        .hasSize(4)
        .allSatisfy(
            (metric, count) -> assertThat(count / 400.0).as(metric.getKey()).isBetween(0.92, 0.98));
  }

  private static int countCoverage(ExperimentResult row, Metric metric, double exactValue) {
    return getEstimate(row, metric).low() <= exactValue
            && exactValue <= getEstimate(row, metric).high()
        ? 1
        : 0;
  }
}
