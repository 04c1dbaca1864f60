package dev.nextup.interpreter.system;

import dev.nextup.driver.Command;
import dev.nextup.driver.DriverException;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.UnsupportedCommandException;
import dev.nextup.driver.Verb;
import dev.nextup.driver.session.DriverSession;
import dev.nextup.driver.session.StateComparator;
import dev.nextup.interpreter.expectation.ExpectationEvaluator;
import dev.nextup.interpreter.resolver.Instruction;
import dev.nextup.interpreter.resolver.Resolver;
import dev.nextup.interpreter.system.DivergenceDetector.Event;
import dev.nextup.language.ast.Setting;
import dev.nextup.model.Observation;
import dev.nextup.model.Transition;
import dev.nextup.subprocess.Deadline;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One scenario on a real system. Methods that send throw {@link DriverException} or {@link
 * UnsupportedCommandException}.
 *
 * <p>A system takes its settings in {@code reset}, but a scenario may state them after its stock.
 * So nothing is sent before the first other event or expectation. A later setting (for the other
 * engine) resets the system and sends the earlier steps again.
 */
public final class SystemExecution implements Observation {
  private static final long POLL_INTERVAL_MILLIS = 20;

  private final SystemUnderTest system;
  private final DriverSession session;
  private final Resolver resolver;
  private final List<Transition> transitions = new ArrayList<>();

  private @Nullable EngineConfig sentConfig;
  private int sentCount;
  private DivergenceDetector detector = new DivergenceDetector(EngineConfig.DEFAULT);
  private @Nullable Divergence divergence;
  private boolean hasReportedDivergence;
  private boolean hasRaced;

  private List<EventResult> latestResults = List.of();
  private @Nullable EventResult lastResult;
  private int acceptedInRace;
  private int workerCount;
  private @Nullable StateSnapshot state;
  private Set<EngineKind> stateEngines = Set.of();

  public SystemExecution(SystemUnderTest system, Resolver resolver) {
    this.system = system;
    this.resolver = resolver;
    session = system.session();
  }

  /** Returns the names of the capabilities that {@code instruction} needs and the system lacks. */
  public List<String> listUnsupported(Instruction instruction) {
    var names = new LinkedHashSet<String>();
    switch (instruction) {
      case Instruction.Configure(EngineConfig config, Setting setting) ->
          names.addAll(session.listMissingCapabilities(config));
      case Instruction.Execute(Transition transition) -> {
        listLanes(transition).stream()
            .flatMap(List::stream)
            .forEach(command -> names.addAll(session.listMissingCapabilities(command)));
        // The pool's state does not depend on the time.
        if (transition.time() > 0 && resolver.getContext().engines().contains(EngineKind.HOLDS)) {
          names.addAll(session.listMissingCapabilities(Set.of(Feature.ADVANCE)));
        }
      }
      case Instruction.Evaluate evaluate ->
          session
              .listMissingCapabilities(
                  ExpectationEvaluator.listRequiredCapabilities(evaluate.expectation()))
              .stream()
              .sorted()
              .forEach(names::add);
      case Instruction.Fail readsNoState -> {}
      case Instruction.Show showsSupportedFields -> {}
      case Instruction.Explain readsOnlyEngines -> {}
    }
    return List.copyOf(names);
  }

  private static List<List<Command>> listLanes(Transition transition) {
    return switch (transition) {
      case Transition.Wait wait -> List.of(List.of());
      case Transition.Single single -> List.of(List.of(single.command()));
      case Transition.Race race -> race.lanes();
    };
  }

  /** Sends {@code transition}, or returns null if it is deferred until the settings are known. */
  public @Nullable SystemResponse executeTransition(Transition transition) {
    transitions.add(transition);
    boolean isDeferrable =
        transition instanceof Transition.Wait
            || (transition instanceof Transition.Single single
                && single.command().verb() == Verb.STOCK);
    if (isDeferrable && sentConfig == null && !system.isInteractive()) {
      return null;
    }
    sendPendingSteps();
    boolean hadDiverged = hasReportedDivergence;
    hasReportedDivergence = divergence != null;
    return new SystemResponse(
        latestResults,
        divergence == null && !hasRaced,
        hadDiverged,
        hadDiverged ? null : divergence);
  }

  /** Sends the unsent transitions, after a reset if the configuration has changed. */
  public void sendPendingSteps() {
    EngineConfig config = resolver.getContext().config();
    if (!config.equals(sentConfig)) {
      session.resetSystem(config);
      sentConfig = config;
      sentCount = 0;
      detector = new DivergenceDetector(config);
      divergence = null;
      workerCount = config.workers();
      state = null;
    }
    while (sentCount < transitions.size()) {
      sendTransition(transitions.get(sentCount++));
    }
  }

  private void sendTransition(Transition transition) {
    state = null;
    session.advanceTo(transition.time());
    List<List<Command>> lanes = listLanes(transition);
    List<List<EventResult>> results =
        transition instanceof Transition.Race
            ? session.executeRace(lanes)
            : List.of(lanes.getFirst().stream().map(session::applyCommand).toList());
    var eventLanes = new ArrayList<List<Event>>();
    for (int lane = 0; lane < lanes.size(); lane++) {
      eventLanes.add(new ArrayList<>());
      for (int i = 0; i < lanes.get(lane).size(); i++) {
        eventLanes.getLast().add(new Event(lanes.get(lane).get(i), results.get(lane).get(i)));
      }
    }
    recordResults(transition, eventLanes.stream().flatMap(List::stream).toList());
    if (detector.isActive()) {
      detectDivergence(transition, eventLanes);
    }
  }

  private void recordResults(Transition transition, List<Event> events) {
    latestResults = events.stream().map(Event::result).toList();
    int acceptedCount = 0;
    for (Event event : events) {
      if (event.command().verb() != Verb.STOCK) {
        lastResult = event.result();
        acceptedCount += event.result().accepted() ? 1 : 0;
      }
      if (event.command() instanceof Command.Resize resize && event.result().accepted()) {
        workerCount = resize.workers();
      }
    }
    if (transition instanceof Transition.Race) {
      hasRaced = true;
      lastResult = null;
      acceptedInRace = acceptedCount;
    }
  }

  private void detectDivergence(Transition transition, List<List<Event>> lanes) {
    var comparator =
        new StateComparator(
            session.getCapabilities(),
            time -> resolver.getTimeStyle().toLiteral(time, 0).toString());
    divergence = detector.applyEvents(transition, lanes, comparator);
    if (detector.isActive()) {
      pollUntil(() -> detector.matchesState(getState(), comparator));
      divergence = detector.applyState(transition, getState(), comparator);
    }
  }

  /** Reads the state again until {@code condition} holds or the poll timeout expires. */
  public void pollUntil(BooleanSupplier condition) {
    Deadline deadline = Deadline.ofTimeout(system.pollTimeoutMillis());
    while (!deadline.hasExpired() && !condition.getAsBoolean()) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_INTERVAL_MILLIS));
      state = null;
    }
  }

  /** Discards the cached state if the system may have changed since it was read. */
  public void invalidateStaleState() {
    if (system.isInteractive() || system.pollTimeoutMillis() > 0) {
      state = null;
    }
  }

  public @Nullable Divergence getDivergence() {
    return divergence;
  }

  /** Returns whether the system is known to have matched the engines so far. */
  public boolean isConsistent() {
    return detector.isActive();
  }

  /** Reads the state, at most once after each step. */
  @Override
  public StateSnapshot getState() {
    Set<EngineKind> engines = resolver.getContext().engines();
    if (state == null || !stateEngines.equals(engines)) {
      state = session.readState(engines.isEmpty() ? Set.of(EngineKind.POOL) : engines);
      stateEngines = Set.copyOf(engines);
    }
    return state;
  }

  @Override
  public @Nullable EventResult getLastResult() {
    return lastResult;
  }

  @Override
  public int getAcceptedInRace() {
    return acceptedInRace;
  }

  @Override
  public int getWorkerCount() {
    return workerCount;
  }
}
