package dev.nextup.pool;

import dev.nextup.rules.Limit;
import dev.nextup.rules.Preconditions;
import dev.nextup.rules.Priority;
import dev.nextup.rules.Rule;
import dev.nextup.rules.StateKey;
import dev.nextup.rules.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Workers and a bounded waiting list: rules P1 to P12. Each event and each start takes O(1), or
 * O(log n) for a job that has a priority or has been indexed by {@link #getPosition}.
 *
 * @param <J> the job id type, compared by {@code equals}
 */
public final class WorkerPool<J> {
  /** The queue limit of a pool with an unbounded waiting list. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  /** The token of a job that is not running. Valid tokens start at 1. */
  public static final int NO_TOKEN = 0;

  private final int queueLimit;
  private final int attempts;
  private final PoolListener<J> listener;
  private final Map<J, JobEntry<J>> entries = new HashMap<>();
  private final JobList<J> running = new JobList<>();
  private final WaitingList<J> waiting = new WaitingList<>();
  private int workers;
  private int lastToken;

  /**
   * Creates an idle pool that does not retry.
   *
   * @throws IllegalArgumentException if {@code workers < 1} or {@code queueLimit < 0}
   */
  public WorkerPool(int workers, int queueLimit, PoolListener<J> listener) {
    this(workers, queueLimit, 1, listener);
  }

  /**
   * Creates an idle pool in which a job starts at most {@code attempts} times for one submit (P11).
   *
   * @throws IllegalArgumentException if a setting is out of range
   */
  public WorkerPool(int workers, int queueLimit, int attempts, PoolListener<J> listener) {
    Preconditions.requireAtLeast("workers", workers, 1);
    Preconditions.requireAtLeast("queueLimit", queueLimit, 0);
    Preconditions.requireInRange("attempts", attempts, 1, Preconditions.MAX_COUNT);
    this.workers = workers;
    this.queueLimit = queueLimit;
    this.attempts = attempts;
    this.listener = listener;
  }

  /** Starts, enqueues or rejects the job (P1 to P3). */
  public Verdict submit(J job) {
    return submitEntry(new JobEntry<>(job, Priority.DEFAULT));
  }

  /**
   * Like {@link #submit(Object)}, but the job waits ahead of all jobs of a lower priority (P10).
   *
   * @throws IllegalArgumentException if {@code priority} is not from 0 to {@link Priority#MAX}
   */
  public Verdict submit(J job, int priority) {
    Priority.validateRange(priority);
    return submitEntry(new JobEntry<>(job, priority));
  }

  private Verdict submitEntry(JobEntry<J> entry) {
    if (entries.putIfAbsent(entry.job, entry) != null) {
      return Verdict.DUPLICATE;
    }
    if (running.getSize() < workers) {
      startJob(entry, Rule.P2);
      return Verdict.STARTED;
    }
    // Retries can make the waiting count exceed queueLimit.
    if (getWaitingCount() >= queueLimit) {
      entries.remove(entry.job);
      return Verdict.FULL;
    }
    Rule rule = entry.getPriority() == Priority.DEFAULT ? Rule.P3 : Rule.P10;
    listener.waits(entry.job, waiting.enqueueEntry(entry), rule);
    return Verdict.WAITING;
  }

  /** Ends the job's run, if {@code token} matches the run's token (P5, P8). */
  public Verdict complete(J job, int token) {
    // Most completions are accepted, so remove in one lookup, and restore the entry on rejection.
    JobEntry<J> entry = entries.remove(job);
    if (entry == null) {
      return Verdict.NOT_RUNNING;
    }
    if (entry.token == NO_TOKEN || entry.token != token) {
      entries.put(entry.job, entry);
      return entry.token == NO_TOKEN ? Verdict.NOT_RUNNING : Verdict.STALE_TOKEN;
    }
    listener.completed(job, token);
    endJob(entry);
    return Verdict.COMPLETED;
  }

  /** Ends a running or waiting job (P6). */
  public Verdict cancel(J job) {
    JobEntry<J> entry = entries.remove(job);
    if (entry == null) {
      return Verdict.UNKNOWN_JOB;
    }
    listener.cancelled(job, entry.token);
    endJob(entry);
    return Verdict.CANCELLED;
  }

  /** Ends the run that has {@code token}, and enqueues the job if it has attempts left (P11). */
  public Verdict fail(J job, int token) {
    JobEntry<J> entry = entries.get(job);
    if (entry == null || entry.token == NO_TOKEN) {
      return Verdict.FAIL_NOT_RUNNING;
    }
    if (entry.token != token) {
      return Verdict.FAIL_STALE_TOKEN;
    }
    running.removeEntry(entry);
    entry.token = NO_TOKEN;
    entry.setFailureCount(entry.getFailureCount() + 1);
    int remainingAttempts = attempts - entry.getFailureCount();
    listener.failed(job, token, remainingAttempts);
    if (remainingAttempts == 0) {
      entries.remove(job);
    } else {
      listener.waits(job, waiting.enqueueEntry(entry), Rule.P11);
    }
    startNextJob(Rule.P7);
    return Verdict.FAILED;
  }

  /**
   * Sets the number of workers. Running jobs continue, even if their count exceeds {@code workers}
   * (P12).
   *
   * @throws IllegalArgumentException if {@code workers} is negative or exceeds {@link
   *     Limit#WORKERS}
   */
  public Verdict resize(int workers) {
    Preconditions.requireInRange("workers", workers, 0, Limit.WORKERS.getMax());
    this.workers = workers;
    listener.resized(workers);
    while (getIdleCount() > 0 && getWaitingCount() > 0) {
      startNextJob(Rule.P12);
    }
    return Verdict.RESIZED;
  }

  private void startJob(JobEntry<J> entry, Rule rule) {
    lastToken = Math.incrementExact(lastToken);
    entry.token = lastToken;
    running.addEntry(entry);
    listener.started(entry.job, entry.token, rule);
  }

  private void endJob(JobEntry<J> entry) {
    if (entry.token == NO_TOKEN) {
      waiting.removeEntry(entry);
      return;
    }
    running.removeEntry(entry);
    startNextJob(Rule.P7);
  }

  /** Starts the head of the waiting list, if there is one and a worker is idle. */
  private void startNextJob(Rule rule) {
    JobEntry<J> head = waiting.getFirstEntry();
    if (head != null && running.getSize() < workers) {
      waiting.removeEntry(head);
      startJob(head, rule);
    }
  }

  /** Returns the token of the job's current run, or {@link #NO_TOKEN}. */
  public int getToken(J job) {
    JobEntry<J> entry = entries.get(job);
    return entry == null ? NO_TOKEN : entry.token;
  }

  public boolean isWaiting(J job) {
    return entries.containsKey(job) && getToken(job) == NO_TOKEN;
  }

  /** Returns the job's 1-based position, or 0 if it is not waiting. Amortized O(log n). */
  public int getPosition(J job) {
    return isWaiting(job) ? waiting.getPosition(getEntry(job)) : 0;
  }

  /** Returns the priority of a running or waiting job, or 0 for any other. */
  public int getPriority(J job) {
    JobEntry<J> entry = entries.get(job);
    return entry == null ? Priority.DEFAULT : entry.getPriority();
  }

  /** Returns a live view of the running jobs, in start order. */
  public Iterable<J> getRunning() {
    return running;
  }

  /** Returns a live view of the waiting jobs, by priority and then by arrival. */
  public Iterable<J> getWaiting() {
    return waiting;
  }

  public int getRunningCount() {
    return running.getSize();
  }

  public int getWaitingCount() {
    return waiting.getSize();
  }

  public int getWorkerCount() {
    return workers;
  }

  public int getIdleCount() {
    return Math.max(0, workers - running.getSize());
  }

  /** Returns the most recently issued token, or {@link #NO_TOKEN} before the first start. */
  public int getLastToken() {
    return lastToken;
  }

  /** Returns the state of {@code job} that affects future events. Amortized O(log n). */
  public StateKey toStateKey(J job) {
    JobEntry<J> entry = entries.get(job);
    return new StateKey(
        entry == null
            ? List.of()
            : List.of(entry.token, getPosition(job), entry.getPriority(), entry.getFailureCount()));
  }

  /** Returns an independent copy that notifies {@code listener}. */
  public WorkerPool<J> createCopy(PoolListener<J> listener) {
    // The constructor rejects 0 workers, which a resize allows.
    var copy = new WorkerPool<>(1, queueLimit, attempts, listener);
    copy.workers = workers;
    running.forEach(job -> copy.running.addEntry(copy.registerCopy(getEntry(job))));
    getWaiting().forEach(job -> copy.waiting.enqueueEntry(copy.registerCopy(getEntry(job))));
    copy.lastToken = lastToken;
    return copy;
  }

  private JobEntry<J> registerCopy(JobEntry<J> original) {
    var entry = new JobEntry<>(original.job, original.getPriority());
    entry.setFailureCount(original.getFailureCount());
    entry.token = original.token;
    entries.put(entry.job, entry);
    return entry;
  }

  private JobEntry<J> getEntry(J job) {
    return Objects.requireNonNull(entries.get(job));
  }
}
