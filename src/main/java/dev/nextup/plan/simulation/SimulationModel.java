package dev.nextup.plan.simulation;

import dev.nextup.plan.demand.Demand;
import dev.nextup.plan.demand.RandomStream;
import dev.nextup.plan.statistics.ReplicationStatistics;

/** The parameters of a simulated pool or lab. */
public sealed interface SimulationModel permits PoolSimulationModel, LabSimulationModel {
  /** Returns the number of workers or devices. */
  int size();

  SimulationModel withSize(int newSize);

  /** Returns the maximum queue length, or {@link dev.nextup.pool.WorkerPool#UNLIMITED}. */
  int getQueueLimit();

  /** Returns the mean time for which an arrival occupies a worker or device under saturation. */
  double estimateServiceTime(Demand demand);

  /** Simulates one replication, until every measured arrival is served or lost. */
  void runReplication(Demand demand, RandomStream.Seed seed, ReplicationStatistics statistics);
}
