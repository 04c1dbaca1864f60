package dev.nextup.pool;

import dev.nextup.rules.Rule;
import dev.nextup.rules.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The reference model of {@link WorkerPool}: linear searches over two lists. */
final class NaivePool {
  final List<Run> active = new ArrayList<>();
  final List<String> waiting = new ArrayList<>();
  int workerCount;
  int lastToken;

  private final Map<String, Integer> priorities = new HashMap<>();
  private final Map<String, Integer> startCounts = new HashMap<>();
  private final int queueLimit;
  private final int maxAttempts;
  private final PoolListener<String> listener;

  NaivePool(int workerCount, int queueLimit, int maxAttempts, PoolListener<String> listener) {
    this.workerCount = workerCount;
    this.queueLimit = queueLimit;
    this.maxAttempts = maxAttempts;
    this.listener = listener;
  }

  static List<Snapshot> computeSnapshots(int workerCount, int queueLimit, List<Event> events) {
    var pool = new NaivePool(workerCount, queueLimit, 1, new PoolListener<>() {});
    return events.stream()
        .map(event -> new Snapshot(pool.applyEvent(event).accepted(), pool.active, pool.waiting))
        .toList();
  }

  private Verdict applyEvent(Event event) {
    return switch (event.kind()) {
      case "submit" -> submitJob(event.job(), 0);
      case "complete" -> completeJob(event.job(), event.token());
      default -> cancelJob(event.job());
    };
  }

  Verdict submitJob(String job, int priority) {
    if (getToken(job) != 0 || waiting.contains(job)) {
      return Verdict.DUPLICATE;
    }
    priorities.put(job, priority);
    startCounts.put(job, 0);
    if (active.size() < workerCount) {
      startJob(job, Rule.P2);
      return Verdict.STARTED;
    }
    if (waiting.size() >= queueLimit) {
      return Verdict.FULL;
    }
    enqueueJob(job, priority > 0 ? Rule.P10 : Rule.P3);
    return Verdict.WAITING;
  }

  Verdict completeJob(String job, int token) {
    if (!active.remove(new Run(job, token))) {
      return getToken(job) == 0 ? Verdict.NOT_RUNNING : Verdict.STALE_TOKEN;
    }
    listener.completed(job, token);
    startWaitingJobs(Rule.P7);
    return Verdict.COMPLETED;
  }

  Verdict cancelJob(String job) {
    int token = getToken(job);
    if (!active.remove(new Run(job, token)) && !waiting.remove(job)) {
      return Verdict.UNKNOWN_JOB;
    }
    listener.cancelled(job, token);
    startWaitingJobs(Rule.P7);
    return Verdict.CANCELLED;
  }

  Verdict failJob(String job, int token) {
    if (!active.remove(new Run(job, token))) {
      return getToken(job) == 0 ? Verdict.FAIL_NOT_RUNNING : Verdict.FAIL_STALE_TOKEN;
    }
    listener.failed(job, token, maxAttempts - startCounts.get(job));
    if (startCounts.get(job) < maxAttempts) {
      enqueueJob(job, Rule.P11);
    }
    startWaitingJobs(Rule.P7);
    return Verdict.FAILED;
  }

  Verdict resizePool(int newWorkerCount) {
    workerCount = newWorkerCount;
    listener.resized(workerCount);
    startWaitingJobs(Rule.P12);
    return Verdict.RESIZED;
  }

  int getPriority(String job) {
    return getToken(job) != 0 || waiting.contains(job) ? priorities.get(job) : 0;
  }

  int getToken(String job) {
    return active.stream().filter(run -> run.job().equals(job)).mapToInt(Run::token).sum();
  }

  private void enqueueJob(String job, Rule rule) {
    waiting.add(job);
    waiting.sort(Comparator.comparing(priorities::get, Comparator.reverseOrder()));
    listener.waits(job, waiting.indexOf(job) + 1, rule);
  }

  private void startWaitingJobs(Rule rule) {
    while (active.size() < workerCount && !waiting.isEmpty()) {
      startJob(waiting.removeFirst(), rule);
    }
  }

  private void startJob(String job, Rule rule) {
    startCounts.merge(job, 1, Integer::sum);
    active.add(new Run(job, ++lastToken));
    listener.started(job, lastToken, rule);
  }
}
