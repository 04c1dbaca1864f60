package dev.nextup.model;

import static java.util.Objects.requireNonNullElse;

import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.JobStatus;
import dev.nextup.driver.Verb;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engines after one choice of race orders, and their latest results. */
public final class ModelState implements Observation {
  /**
   * The final status of a job in a state that was merged into this one.
   *
   * @param reorderings the reorderings of the merged state
   * @param mergeIndex the size of this state's reorderings at the merge
   */
  private record AlternativeStatus(
      Optional<JobStatus> status, List<Interleaving> reorderings, int mergeIndex) {}

  /**
   * The engines of a state that was merged into this one, after {@code transitionCount}
   * transitions.
   */
  private record CachedDriver(EngineDriver driver, int transitionCount) {}

  private static final int MAX_CACHED_DRIVERS = 8;

  private final EngineDriver driver;

  /**
   * Updating a cached driver replays only the transitions since the last race, which is cheaper
   * than copying the state.
   */
  private final List<CachedDriver> cachedDrivers = new ArrayList<>(0);

  /**
   * Final statuses do not prevent a merge, or n races of cancel and complete would need 2^n states.
   */
  private final LayeredMap<String, List<AlternativeStatus>> alternativeStatuses;

  private PersistentList<Interleaving> reorderings = new PersistentList<>();
  private @Nullable EngineResult lastResult;
  private int acceptedInRace;

  ModelState() {
    driver = new EngineDriver(EngineConfig.DEFAULT);
    alternativeStatuses = new LayeredMap<>();
  }

  ModelState(ModelState original, EngineConfig config) {
    this(original, original.driver.createCopy(config));
  }

  private ModelState(ModelState original, EngineDriver driver) {
    this.driver = driver;
    alternativeStatuses = original.alternativeStatuses.createCopy();
    reorderings = original.reorderings;
    lastResult = original.lastResult;
    acceptedInRace = original.acceptedInRace;
  }

  /** Returns a copy for one order of a race, which is the last of {@code transitions}. */
  ModelState copyForRace(List<Transition> transitions) {
    if (cachedDrivers.isEmpty()) {
      return new ModelState(this, getConfig());
    }
    CachedDriver cached = cachedDrivers.removeLast();
    for (Transition transition : transitions.subList(cached.transitionCount, transitions.size())) {
      cached.driver.advanceTo(transition.time());
      if (transition instanceof Transition.Single single) {
        cached.driver.apply(single.command());
      }
    }
    cached.driver.readState().adoptHistory(getState());
    return new ModelState(this, cached.driver);
  }

  List<Effect> advanceTo(long time) {
    return driver.advanceClock(time);
  }

  EngineResult executeCommand(Command command) {
    EngineResult result = driver.apply(command);
    if (command.verb() != Verb.STOCK) {
      lastResult = result;
    }
    if (result.accepted()
        && command instanceof Command.OfJob ofJob
        && alternativeStatuses.get(ofJob.job()) != null) {
      alternativeStatuses.put(ofJob.job(), List.of());
    }
    return result;
  }

  List<EngineResult> executeRace(Interleaving order, boolean isWrittenOrder) {
    cachedDrivers.clear();
    var results = new ArrayList<EngineResult>();
    acceptedInRace = 0;
    for (Command command : order.getCommands()) {
      results.add(executeCommand(command));
      acceptedInRace += command.verb() != Verb.STOCK && results.getLast().accepted() ? 1 : 0;
    }
    lastResult = null;
    reorderings = isWrittenOrder ? reorderings : reorderings.append(order);
    return results;
  }

  /** Merges {@code other}, which differs from this state at most in final job statuses. */
  void mergeState(ModelState other, int transitionCount) {
    if (cachedDrivers.size() < MAX_CACHED_DRIVERS) {
      cachedDrivers.add(new CachedDriver(other.driver, transitionCount));
    }
    var jobs = new HashSet<>(getState().finalStatuses.getTopKeys());
    jobs.addAll(other.getState().finalStatuses.getTopKeys());
    jobs.addAll(other.alternativeStatuses.getTopKeys());
    for (String job : jobs) {
      addAlternative(job, other.getState().findStatus(job), () -> List.copyOf(other.reorderings));
      for (AlternativeStatus alternative : other.getAlternatives(job)) {
        addAlternative(job, alternative.status, () -> other.listReorderings(alternative));
      }
    }
  }

  private void addAlternative(
      String job, Optional<JobStatus> status, Supplier<List<Interleaving>> otherReorderings) {
    List<AlternativeStatus> existingAlternatives = getAlternatives(job);
    if (!status.equals(getState().findStatus(job))
        && existingAlternatives.stream()
            .noneMatch(alternative -> alternative.status.equals(status))) {
      var extended = new ArrayList<>(existingAlternatives);
      extended.add(new AlternativeStatus(status, otherReorderings.get(), reorderings.size()));
      alternativeStatuses.put(job, extended);
    }
  }

  /** Returns this state, and a copy for each alternative final status of {@code job}. */
  List<ModelState> listVariants(String job) {
    var variants = new ArrayList<>(List.of(this));
    for (AlternativeStatus alternative : getAlternatives(job)) {
      var variant = new ModelState(this, getConfig());
      variant.getState().finalStatuses.put(job, alternative.status);
      variant.reorderings = new PersistentList<>();
      listReorderings(alternative)
          .forEach(order -> variant.reorderings = variant.reorderings.append(order));
      variants.add(variant);
    }
    return variants;
  }

  private List<AlternativeStatus> getAlternatives(String job) {
    return requireNonNullElse(alternativeStatuses.get(job), List.of());
  }

  private List<Interleaving> listReorderings(AlternativeStatus alternative) {
    return Stream.concat(
            alternative.reorderings.stream(), reorderings.stream().skip(alternative.mergeIndex))
        .toList();
  }

  /** Makes later copies cheaper. {@code states} must be all the states that are still in use. */
  static void shareCommonStatuses(List<ModelState> states) {
    LayeredMap.shareCommonEntries(
        states.stream().map(state -> state.getState().finalStatuses).toList());
    LayeredMap.shareCommonEntries(states.stream().map(state -> state.alternativeStatuses).toList());
  }

  /** Saves the final statuses that all copies of this state share. */
  Checkpoint createSharedCheckpoint() {
    return Checkpoint.of(
        getState().finalStatuses.createBaseCheckpoint(),
        alternativeStatuses.createBaseCheckpoint());
  }

  @Override
  public EngineState getState() {
    return driver.readState();
  }

  @Override
  public @Nullable EngineResult getLastResult() {
    return lastResult;
  }

  @Override
  public int getAcceptedInRace() {
    return acceptedInRace;
  }

  @Override
  public int getWorkerCount() {
    return getState().getWorkerCount();
  }

  public EngineConfig getConfig() {
    return driver.getConfig();
  }

  /** Returns the race orders in this state's history that differ from the written order. */
  public List<Interleaving> getReorderings() {
    return List.copyOf(reorderings);
  }
}
