package dev.nextup.model;

import static java.util.Objects.requireNonNullElse;

import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.JobStatus;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateView;
import dev.nextup.holds.Device;
import dev.nextup.holds.Hold;
import dev.nextup.holds.HoldQueue;
import dev.nextup.model.Effect.HoldKind;
import dev.nextup.pool.WorkerPool;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Both engines, and the history that a {@link StateView} reports but the engines do not keep. */
public final class EngineState implements StateView {
  final WorkerPool<String> pool;
  final HoldQueue<String> holds;

  /** The latest final status of each job. It is stale while the job runs or waits again. */
  LayeredMap<String, Optional<JobStatus>> finalStatuses;

  private final Set<RequestKey> lapsed = new HashSet<>();
  private PersistentList<Assignment> loans = new PersistentList<>();

  EngineState(EngineConfig config, EffectRecorder recorder) {
    pool = createPool(config, recorder);
    holds = new HoldQueue<>(config.terms(), recorder);
    finalStatuses = new LayeredMap<>();
  }

  EngineState(
      EngineState original,
      EngineConfig originalConfig,
      EngineConfig config,
      EffectRecorder recorder) {
    boolean hasSamePoolSettings =
        config.workers() == originalConfig.workers()
            && config.queueLimit() == originalConfig.queueLimit()
            && config.attempts() == originalConfig.attempts();
    pool = hasSamePoolSettings ? original.pool.createCopy(recorder) : createPool(config, recorder);
    holds = original.holds.createCopy(config.terms(), recorder);
    finalStatuses = original.finalStatuses.createCopy();
    lapsed.addAll(original.lapsed);
    loans = original.loans;
  }

  private static WorkerPool<String> createPool(EngineConfig config, EffectRecorder recorder) {
    return new WorkerPool<>(config.workers(), config.queueLimit(), config.attempts(), recorder);
  }

  /** Updates the final statuses, loans and lapses for {@code effect}. */
  void recordEffect(Effect effect) {
    switch (effect) {
      case Effect.OfRun run -> {
        switch (run.kind()) {
          case STARTED, RETRIED -> {}
          case FAILED -> finalStatuses.put(run.job(), Optional.of(JobStatus.FAILED));
          case COMPLETED -> finalStatuses.put(run.job(), Optional.of(JobStatus.COMPLETED));
          case CANCELLED -> finalStatuses.put(run.job(), Optional.of(JobStatus.CANCELLED));
        }
      }
      case Effect.OfWaitingJob waiting -> {
        if (waiting.kind() == Effect.WaitingJobKind.CANCELLED) {
          finalStatuses.put(waiting.job(), Optional.of(JobStatus.CANCELLED));
        }
      }
      case Effect.OfRequest request -> clearLapse(request.person(), request.model());
      case Effect.OfHold change -> {
        Hold<String> hold = change.hold();
        if (change.kind() == HoldKind.LENT) {
          loans = loans.append(new Assignment(hold.person(), hold.device().id(), change.time()));
        } else if (change.kind() == HoldKind.LAPSED) {
          lapsed.add(new RequestKey(hold.person(), hold.device().model()));
        } else if (change.kind() == HoldKind.OFFERED) {
          clearLapse(hold.person(), hold.device().model());
        }
      }
      case Effect.OfDevice unrecorded -> {}
      case Effect.OfPool unrecorded -> {}
    }
  }

  private void clearLapse(String person, String model) {
    if (!lapsed.isEmpty()) {
      lapsed.remove(new RequestKey(person, model));
    }
  }

  /** Returns the status of {@code job}, or an empty value if it was never accepted. */
  public Optional<JobStatus> findStatus(String job) {
    if (pool.getToken(job) != WorkerPool.NO_TOKEN) {
      return Optional.of(JobStatus.RUNNING);
    }
    return pool.isWaiting(job)
        ? Optional.of(JobStatus.WAITING)
        : requireNonNullElse(finalStatuses.get(job), Optional.empty());
  }

  /** Copies the history of {@code other}, whose engines are equivalent to these. */
  void adoptHistory(EngineState other) {
    finalStatuses = other.finalStatuses.createCopy();
    loans = other.loans;
  }

  /** Estimates the number of collection entries in a copy of this state. */
  long countEntries() {
    long deviceCount =
        (long) holds.getShelfCount()
            + holds.getOffers().size()
            + holds.getRunningLoans().size()
            + holds.getRetired().size();
    return 3 * deviceCount
        + pool.getRunningCount()
        + pool.getWaitingCount()
        + lapsed.size()
        + holds.getModels().stream().mapToLong(model -> 4L + holds.getQueue(model).size()).sum();
  }

  @Override
  public boolean hasField(StateField field) {
    return true;
  }

  @Override
  public Collection<ActiveJob> getActive() {
    return createView(
        pool.getRunning(), pool.getRunningCount(), job -> new ActiveJob(job, pool.getToken(job)));
  }

  @Override
  public Collection<String> getWaiting() {
    return createView(pool.getWaiting(), pool.getWaitingCount(), job -> job);
  }

  @Override
  public Map<String, JobStatus> getEnded() {
    var ended = new HashMap<String, JobStatus>();
    for (String job : finalStatuses.toMap().keySet()) {
      findStatus(job)
          .filter(status -> status.getField() == StateField.ENDED)
          .ifPresent(status -> ended.put(job, status));
    }
    return ended;
  }

  @Override
  public List<String> getQueue(String model) {
    return holds.getQueue(model);
  }

  @Override
  public Collection<Assignment> getOffers() {
    return createView(holds.getOffers(), holds.getOffers().size(), EngineState::toAssignment);
  }

  @Override
  public Collection<String> getShelf() {
    return createView(() -> holds.getShelf().iterator(), holds.getShelfCount(), Device::id);
  }

  @Override
  public Collection<String> getRetired() {
    return holds.getRetired();
  }

  @Override
  public Collection<Assignment> getBorrowed() {
    return createView(
        holds.getRunningLoans(), holds.getRunningLoans().size(), EngineState::toAssignment);
  }

  @Override
  public Collection<Assignment> getLoans() {
    return loans;
  }

  @Override
  public Set<RequestKey> getLapsed() {
    return Collections.unmodifiableSet(lapsed);
  }

  @Override
  public Collection<RequestKey> getSuspended() {
    return holds.getModels().stream()
        .flatMap(
            model ->
                holds.getSuspended(model).stream().map(person -> new RequestKey(person, model)))
        .toList();
  }

  @Override
  public boolean isSuspended(RequestKey request) {
    return holds.isSuspended(request.person(), request.model());
  }

  @Override
  public int getPosition(String job) {
    return pool.getPosition(job);
  }

  @Override
  public int countLoans(String person) {
    return holds.getLoanCount(person);
  }

  @Override
  public int countAvailable(String model, Predicate<String> isOfModel) {
    return holds.getShelfCount(model);
  }

  @Override
  public boolean isAvailable(String device) {
    return holds.isOnShelf(device);
  }

  public int getWorkerCount() {
    return pool.getWorkerCount();
  }

  @Override
  public boolean hasStatus(String job, JobStatus status) {
    return findStatus(job).orElse(null) == status;
  }

  @Override
  public int getPosition(String person, String model) {
    return holds.getPosition(person, model);
  }

  @Override
  public @Nullable Assignment findOffer(String device) {
    return findAssignment(holds.findOfferOf(device));
  }

  @Override
  public @Nullable Assignment findOffer(RequestKey request, Predicate<String> isOfModel) {
    return findAssignment(holds.findOffer(request.person(), request.model()));
  }

  @Override
  public @Nullable Assignment findLoan(String device) {
    return findAssignment(holds.findLoanOf(device));
  }

  @Override
  public @Nullable Assignment findLoan(RequestKey request, Predicate<String> isOfModel) {
    return findAssignment(holds.findOldestLoan(request.person(), request.model()));
  }

  private static @Nullable Assignment findAssignment(@Nullable Hold<String> hold) {
    return hold == null ? null : toAssignment(hold);
  }

  private static Assignment toAssignment(Hold<String> hold) {
    return new Assignment(
        hold.person(), hold.device().id(), hold.until() == HoldQueue.NEVER ? null : hold.until());
  }

  /** Returns a lazy view, so that an expectation about a long list reads only what it compares. */
  private static <T, R> Collection<R> createView(
      Iterable<T> source, int size, Function<T, R> mapper) {
    return new AbstractCollection<>() {
      @Override
      public Iterator<R> iterator() {
        Iterator<T> elements = source.iterator();
        return new Iterator<>() {
          @Override
          public boolean hasNext() {
            return elements.hasNext();
          }

          @Override
          public R next() {
            return mapper.apply(elements.next());
          }
        };
      }

      @Override
      public int size() {
        return size;
      }
    };
  }
}
