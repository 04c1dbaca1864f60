package dev.nextup.plan.simulation;

import dev.nextup.plan.demand.Demand;
import dev.nextup.plan.demand.RandomStream;
import dev.nextup.plan.statistics.ReplicationStatistics;
import dev.nextup.pool.WorkerPool;

/** The parameters of a simulated worker pool. */
public record PoolSimulationModel(int size, int queueLimit) implements SimulationModel {
  @Override
  public int getQueueLimit() {
    return queueLimit;
  }

  @Override
  public PoolSimulationModel withSize(int newSize) {
    return new PoolSimulationModel(newSize, queueLimit);
  }

  public boolean canRejectJobs() {
    return queueLimit != WorkerPool.UNLIMITED;
  }

  @Override
  public double estimateServiceTime(Demand demand) {
    return demand.getMeanDuration();
  }

  @Override
  public void runReplication(
      Demand demand, RandomStream.Seed seed, ReplicationStatistics statistics) {
    Demand.ArrivalStream arrivals =
        demand.openStream(seed.createStream(RandomStream.Purpose.DEMAND));
    new PoolSimulation(this, statistics).simulateArrivals(arrivals, demand.getEndTime());
  }
}
