package dev.nextup.conformance;

import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.JobStatus;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A worker pool that shares no code with the engine, and is correct except for one bug. */
final class BuggyPool extends FakeSystem {
  private final @Nullable PoolBug bug;
  private final List<ActiveJob> endedRuns = new ArrayList<>();
  private final Set<String> rejectedJobs = new HashSet<>();
  private final Set<String> cancelledWaitingJobs = new HashSet<>();
  private int lastToken;
  private int freedIndex;
  private int enqueueCount;

  BuggyPool(@Nullable PoolBug bug) {
    this.bug = bug;
  }

  @Override
  public void reset(EngineConfig newConfig) {
    super.reset(newConfig);
    List.of(endedRuns, rejectedJobs, cancelledWaitingJobs).forEach(Collection::clear);
    lastToken = 0;
    freedIndex = -1;
    enqueueCount = 0;
  }

  @Override
  public synchronized EventResult apply(Command command) {
    var ofJob = (Command.OfJob) command;
    return switch (command.verb()) {
      case SUBMIT -> submitJob(ofJob.job());
      case COMPLETE -> completeJob(ofJob.job(), ofJob.token());
      default -> cancelJob(ofJob.job());
    };
  }

  private EventResult submitJob(String job) {
    if (isDuplicate(job)) {
      if (bug == PoolBug.DUPLICATE_MOVES_WAITING_JOB_TO_TAIL && waiting.remove(job)) {
        waiting.add(job);
      }
      return EventResult.reject("duplicate");
    }
    if (active.size() < config.workers()
        && !(bug == PoolBug.RUNNING_JOBS_COUNT_TOWARD_QUEUE_LIMIT && config.queueLimit() == 0)) {
      startJob(job);
    } else if (isFull()) {
      lastToken += bug == PoolBug.REJECTION_CONSUMES_TOKEN ? 1 : 0;
      rejectedJobs.add(job);
      return EventResult.reject("full");
    } else {
      lastToken += bug == PoolBug.WAITING_CONSUMES_TOKEN ? 1 : 0;
      boolean wraps = bug == PoolBug.RING_BUFFER_LOSES_ORDER_ON_WRAPPING && enqueueCount++ % 3 == 0;
      waiting.add(wraps ? 0 : waiting.size(), job);
    }
    ended.remove(job);
    return EventResult.ACCEPTED;
  }

  private boolean isFull() {
    int length = waiting.size();
    length +=
        bug == PoolBug.CANCELLED_WAITING_JOB_COUNTS_TOWARD_QUEUE_LIMIT
            ? cancelledWaitingJobs.size()
            : 0;
    length +=
        bug == PoolBug.THIRD_CANCELLED_WAITING_JOB_COUNTS_TOWARD_QUEUE_LIMIT
            ? cancelledWaitingJobs.size() / 3
            : 0;
    return length >= config.queueLimit()
        && !(bug == PoolBug.QUEUE_LIMIT_ZERO_MEANS_UNLIMITED && config.queueLimit() == 0);
  }

  private boolean isDuplicate(String job) {
    int searchedCount =
        switch (bug) {
          case WAITING_JOB_CAN_BE_SUBMITTED_AGAIN -> 0;
          case ONLY_HEAD_WAITING_JOB_IS_A_DUPLICATE -> 1;
          case null, default -> waiting.size();
        };
    return Stream.concat(active.stream().map(ActiveJob::job), waiting.stream().limit(searchedCount))
            .anyMatch(other -> toKey(other).equals(toKey(job)))
        || (bug == PoolBug.REJECTED_ID_STAYS_RESERVED && rejectedJobs.contains(job));
  }

  private Object toKey(String job) {
    return switch (bug) {
      case IDS_IGNORE_CASE -> job.toLowerCase(Locale.ROOT);
      case IDS_TRUNCATED_TO_SEVEN_CHARACTERS -> job.substring(0, Math.min(7, job.length()));
      case IDS_COMPARED_BY_HASH -> job.hashCode();
      case NUMERIC_IDS_COMPARED_AS_NUMBERS -> job.matches("\\d{1,9}") ? Integer.valueOf(job) : job;
      case null, default -> job;
    };
  }

  private EventResult completeJob(String job, @Nullable Integer token) {
    for (ActiveJob run : active) {
      boolean matchesJob =
          run.job().equals(job) || (bug == PoolBug.COMPLETION_IGNORES_THE_JOB && token != null);
      if (matchesJob
          && (token == null || token.equals(run.token()) || acceptsStaleToken(run, token))) {
        endRun(run, JobStatus.COMPLETED);
        return EventResult.ACCEPTED;
      }
    }
    if (bug == PoolBug.WAITING_JOB_CAN_COMPLETE
        && (token == null || token == 0)
        && waiting.remove(job)) {
      return EventResult.ACCEPTED;
    }
    return EventResult.reject(findRun(job).isPresent() ? "stale-token" : "not-running");
  }

  private boolean acceptsStaleToken(ActiveJob run, int token) {
    var staleRun = new ActiveJob(run.job(), token);
    return switch (bug) {
      case TOKEN_ZERO_COMPLETES_ANY_RUN -> token == 0;
      case TOKENS_COMPARED_IN_16_BITS -> run.equals(new ActiveJob(run.job(), (int) (short) token));
      case EARLIER_TOKEN_OF_THE_JOB_COMPLETES -> endedRuns.contains(staleRun);
      case ONLY_THE_PREVIOUS_TOKEN_IS_STALE ->
          endedRuns.reversed().stream()
              .filter(old -> old.job().equals(run.job()))
              .skip(1)
              .anyMatch(staleRun::equals);
      case null, default -> false;
    };
  }

  private EventResult cancelJob(String job) {
    Optional<ActiveJob> run = findRun(job);
    if (run.isPresent()) {
      endRun(run.get(), JobStatus.CANCELLED);
    } else if (waiting.contains(job)) {
      removeElement(waiting, job, bug == PoolBug.CANCELLING_A_WAITING_JOB_SWAPS_IN_THE_LAST);
      cancelledWaitingJobs.add(job);
      ended.put(job, JobStatus.CANCELLED);
      if (bug == PoolBug.CANCELLING_A_WAITING_JOB_PROMOTES) {
        promoteJob();
      }
    } else if (bug != PoolBug.CANCELLING_AN_ENDED_JOB_IS_ACCEPTED || !ended.containsKey(job)) {
      return EventResult.reject("unknown-job");
    }
    return EventResult.ACCEPTED;
  }

  private Optional<ActiveJob> findRun(String job) {
    return active.stream().filter(run -> run.job().equals(job)).findFirst();
  }

  private void endRun(ActiveJob run, JobStatus status) {
    freedIndex = active.indexOf(run);
    removeElement(active, run, bug == PoolBug.ACTIVE_REMOVAL_SWAPS_IN_THE_LAST);
    endedRuns.add(run);
    ended.put(run.job(), status);
    promoteJob();
  }

  private static <T> void removeElement(List<T> list, T element, boolean swapsWithLast) {
    if (swapsWithLast) {
      Collections.swap(list, list.indexOf(element), list.size() - 1);
    }
    list.remove(element);
  }

  private void promoteJob() {
    while (!waiting.isEmpty()) {
      String job =
          bug == PoolBug.NEWEST_WAITING_JOB_STARTS ? waiting.removeLast() : waiting.removeFirst();
      if (bug != PoolBug.CANCELLED_WAITING_JOB_IS_SKIPPED_AFTER_RESUBMIT
          || !cancelledWaitingJobs.remove(job)) {
        startJob(job);
        return;
      }
    }
  }

  private void startJob(String job) {
    lastToken =
        switch (bug) {
          case TOKENS_RESTART_WHEN_IDLE -> active.isEmpty() ? 0 : lastToken;
          case TOKEN_FOLLOWS_HIGHEST_RUNNING ->
              active.stream().mapToInt(run -> Objects.requireNonNull(run.token())).max().orElse(0);
          case TOKENS_WRAP_AFTER_EIGHT -> lastToken % 8;
          case null, default -> lastToken;
        };
    boolean reusesIndex = bug == PoolBug.ACTIVE_IN_WORKER_ORDER && freedIndex >= 0;
    active.add(reusesIndex ? freedIndex : active.size(), new ActiveJob(job, ++lastToken));
    freedIndex = -1;
  }
}
