package dev.nextup.plan.simulation;

import dev.nextup.holds.OpeningHours;
import dev.nextup.holds.Terms;
import dev.nextup.plan.demand.Demand;
import dev.nextup.plan.demand.DurationDistribution;
import dev.nextup.plan.demand.RandomStream.Purpose;
import dev.nextup.plan.demand.RandomStream.Seed;
import dev.nextup.plan.demand.TraceDemand;
import dev.nextup.plan.statistics.ReplicationStatistics;
import dev.nextup.plan.statistics.WaitTimeSamples;
import dev.nextup.pool.WorkerPool;
import dev.nextup.rules.Millis;
import java.util.concurrent.atomic.LongAdder;

/**
 * The parameters of a simulated device lab and of its users' behavior.
 *
 * @param hours when users request and respond
 * @param responseTime the open time that a user without a script takes to notice a device
 * @param noShowRatio the ratio of users who never claim
 * @param scriptedRatio the ratio of users who respond in one second
 */
public record LabSimulationModel(
    int size,
    AllocationPolicy policy,
    long offerDuration,
    long loanDuration,
    OpeningHours hours,
    DurationDistribution responseTime,
    double noShowRatio,
    double scriptedRatio)
    implements SimulationModel {
  static final DurationDistribution SCRIPT_RESPONSE_TIME =
      new DurationDistribution.Constant(Millis.SECOND);

  /** Bounds the standard error of the mean service time to about 1%. */
  private static final int SERVICE_TIME_SAMPLE_COUNT = 8000;

  Terms createTerms() {
    boolean isPaused = policy == AllocationPolicy.QUEUE_PAUSED;
    return new Terms(offerDuration, loanDuration, isPaused ? hours : OpeningHours.ALWAYS, false);
  }

  @Override
  public LabSimulationModel withSize(int newSize) {
    return new LabSimulationModel(
        newSize,
        policy,
        offerDuration,
        loanDuration,
        hours,
        responseTime,
        noShowRatio,
        scriptedRatio);
  }

  @Override
  public int getQueueLimit() {
    return WorkerPool.UNLIMITED;
  }

  public boolean canLapseWhileClosed() {
    return policy == AllocationPolicy.QUEUE && !hours.equals(OpeningHours.ALWAYS);
  }

  public boolean canLapseWhileOpen() {
    return policy != AllocationPolicy.FIRST_CLICK && responseTime.getUpperBound() >= offerDuration;
  }

  /** Lapses and closed hours have no closed form, so this simulates one saturated device. */
  @Override
  public double estimateServiceTime(Demand demand) {
    var seed = new Seed(0, 0);
    double[] durations =
        demand.sampleDurations(SERVICE_TIME_SAMPLE_COUNT, seed.createStream(Purpose.DEMAND));
    var batch = new TraceDemand(new double[durations.length], durations);
    var statistics = new ReplicationStatistics(batch, new WaitTimeSamples.Exact(), new LongAdder());
    withSize(1).runReplication(batch, seed, statistics);
    statistics.finishReplication();
    return statistics.getMeasuredTime() / durations.length;
  }

  @Override
  public void runReplication(Demand demand, Seed seed, ReplicationStatistics statistics) {
    LabSimulation simulation =
        policy == AllocationPolicy.FIRST_CLICK
            ? new FirstClickSimulation(this, statistics, seed.createStream(Purpose.RESPONSE_ORDER))
            : new HoldQueueSimulation(this, statistics);
    simulation.simulateDemand(demand, seed);
  }
}
