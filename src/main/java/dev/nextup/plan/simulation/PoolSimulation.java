package dev.nextup.plan.simulation;

import dev.nextup.plan.demand.Demand;
import dev.nextup.plan.statistics.ReplicationStatistics;
import dev.nextup.pool.PoolListener;
import dev.nextup.pool.WorkerPool;
import dev.nextup.rules.Rule;
import java.util.Arrays;

/** The event loop of one pool replication: submits jobs on arrival and completes them when due. */
final class PoolSimulation implements PoolListener<PoolSimulation.Job> {
  /**
   * Beyond this length, jobs for an unlimited queue are submitted late, with their true arrival
   * time. Their start times are unchanged, and a growing queue uses constant memory.
   */
  private static final int MAX_STORED_QUEUE_LENGTH = 1024;

  /** A job, whose instance and id are reused after it ends (P8). */
  static final class Job {
    private final int id;
    private double arrivalTime;
    private double duration;
    private int token;

    private Job(int id) {
      this.id = id;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Job job && job.id == id;
    }

    /** Ids are small and distinct, so they do not collide in the engine's hash table. */
    @Override
    public int hashCode() {
      return id;
    }
  }

  private final WorkerPool<Job> pool;
  private final int maxStoredQueueLength;
  private final ReplicationStatistics statistics;
  private final IdAllocator jobIds = new IdAllocator();
  private final IdAllocator workerIds = new IdAllocator();
  private final TournamentTree completionTimes = new TournamentTree();
  private Job[] jobs = {};
  private int[] jobIdByWorker = {0};
  private double now;

  /** The worker of the job that has just completed, which the next waiting job takes (P7). */
  private int vacatedWorker;

  PoolSimulation(PoolSimulationModel model, ReplicationStatistics statistics) {
    this.pool = new WorkerPool<>(model.size(), model.queueLimit(), this);
    this.maxStoredQueueLength = model.canRejectJobs() ? Integer.MAX_VALUE : MAX_STORED_QUEUE_LENGTH;
    this.statistics = statistics;
  }

  void simulateArrivals(Demand.ArrivalStream arrivals, double endTime) {
    for (double time = arrivals.advanceToNextArrival();
        time < endTime;
        time = arrivals.advanceToNextArrival()) {
      submitJob(time, arrivals.getDuration());
    }
    completeJobsUntil(Demand.END_OF_STREAM);
  }

  private void submitJob(double time, double duration) {
    completeJobsUntil(time);
    now = Math.max(now, time);
    statistics.recordArrival(time);
    Job job = getJob(jobIds.allocateId());
    job.arrivalTime = time;
    job.duration = duration;
    if (!pool.submit(job).accepted()) {
      jobIds.releaseId(job.id);
      statistics.recordLoss(time, false);
    }
  }

  private Job getJob(int id) {
    if (id == jobs.length) {
      jobs = Arrays.copyOf(jobs, id + id / 2 + 32);
      for (int newId = id; newId < jobs.length; newId++) {
        jobs[newId] = new Job(newId);
      }
    }
    return jobs[id];
  }

  private void completeJobsUntil(double time) {
    while (completionTimes.getMinTime() <= time || pool.getWaitingCount() > maxStoredQueueLength) {
      now = completionTimes.getMinTime();
      int worker = completionTimes.getMinSlot();
      Job job = jobs[jobIdByWorker[worker]];
      jobIds.releaseId(job.id);
      if (pool.getWaitingCount() == 0) {
        workerIds.releaseId(worker);
        completionTimes.setTime(worker, TournamentTree.EMPTY);
      } else {
        vacatedWorker = worker;
      }
      pool.complete(job, job.token);
    }
  }

  private int allocateWorker() {
    int worker = workerIds.allocateId();
    if (worker == completionTimes.getCapacity()) {
      completionTimes.doubleCapacity();
      jobIdByWorker = Arrays.copyOf(jobIdByWorker, completionTimes.getCapacity());
    }
    return worker;
  }

  @Override
  public void started(Job job, int token, Rule rule) {
    int worker = rule == Rule.P7 ? vacatedWorker : allocateWorker();
    job.token = token;
    jobIdByWorker[worker] = job.id;
    completionTimes.setTime(worker, now + job.duration);
    statistics.recordService(job.arrivalTime, now, false);
    statistics.recordBusyInterval(now, now + job.duration);
  }
}
