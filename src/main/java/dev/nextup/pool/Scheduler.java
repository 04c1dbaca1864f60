package dev.nextup.pool;

import dev.nextup.rules.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The batch API of the worker pool. */
public final class Scheduler {
  private Scheduler() {}

  /**
   * Applies events to a new pool and returns its state after each.
   *
   * @param workers the maximum number of running jobs, at least 1
   * @param queueLimit the maximum number of waiting jobs, at least 0
   * @throws IllegalArgumentException on a setting that is out of range or an unknown kind
   */
  public static List<Snapshot> scheduleWorkers(int workers, int queueLimit, List<Event> events) {
    var pool = new WorkerPool<String>(workers, queueLimit, new PoolListener<>() {});
    var snapshots = new ArrayList<Snapshot>(events.size());
    for (Event event : events) {
      Verdict verdict;
      try {
        verdict = event.applyTo(pool);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            "event " + (snapshots.size() + 1) + ", " + event + ": " + e.getMessage(), e);
      }
      var active = new ArrayList<Run>(pool.getRunningCount());
      pool.getRunning().forEach(job -> active.add(new Run(job, pool.getToken(job))));
      var waiting = new ArrayList<String>(pool.getWaitingCount());
      pool.getWaiting().forEach(waiting::add);
      snapshots.add(new Snapshot(verdict.accepted(), active, waiting));
    }
    return Collections.unmodifiableList(snapshots);
  }
}
