package dev.nextup.model;

import dev.nextup.driver.StateView.RequestKey;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The jobs, requests and devices that have changed since a scenario last had a single state. Its
 * states agree on everything else, so comparing them costs only the size of these sets.
 */
final class ChangedSymbols {
  private final Set<String> jobs = new LinkedHashSet<>();
  private final Set<RequestKey> requests = new LinkedHashSet<>();
  private final Set<String> devices = new LinkedHashSet<>();

  Checkpoint createCheckpoint() {
    return Checkpoint.of(
        Checkpoint.ofElements(jobs),
        Checkpoint.ofElements(requests),
        Checkpoint.ofElements(devices));
  }

  void addEffects(List<Effect> effects) {
    for (Effect effect : effects) {
      switch (effect) {
        case Effect.OfRun run -> jobs.add(run.job());
        case Effect.OfWaitingJob waiting -> jobs.add(waiting.job());
        case Effect.OfRequest request ->
            requests.add(new RequestKey(request.person(), request.model()));
        case Effect.OfHold change -> {
          requests.add(new RequestKey(change.hold().person(), change.hold().device().model()));
          devices.add(change.hold().device().id());
        }
        case Effect.OfDevice change -> devices.add(change.device().id());
        case Effect.OfPool isAlwaysCompared -> {}
      }
    }
  }

  /** Keeps symbols that are in a list: at equal positions, adjacent entries can still differ. */
  void removeConvergedSymbols(List<ModelState> states) {
    EngineState first = states.getFirst().getState();
    boolean isSingleState = states.size() == 1;
    jobs.removeIf(
        job ->
            isSingleState
                || (!first.pool.isWaiting(job)
                    && isEqualInAll(states, state -> state.pool.toStateKey(job))));
    requests.removeIf(
        request ->
            isSingleState
                || (!first.holds.hasOpenRequest(request.person(), request.model())
                    && isEqualInAll(states, state -> describeRequest(state, request))));
    devices.removeIf(
        id -> isSingleState || isEqualInAll(states, state -> state.holds.toStateKey(id)));
  }

  private static boolean isEqualInAll(
      List<ModelState> states, Function<EngineState, Object> describer) {
    return states.stream().map(state -> describer.apply(state.getState())).distinct().count() == 1;
  }

  /** Returns the merge key: the state that affects later results, except final job statuses. */
  List<Object> describeWholeState(EngineState state) {
    var description =
        new ArrayList<Object>(
            List.of(
                state.pool.getLastToken(),
                state.getWorkerCount(),
                state.holds.isInitialState(),
                state.getLoans()));
    jobs.forEach(job -> description.add(state.pool.toStateKey(job)));
    requests.forEach(request -> description.add(describeRequest(state, request)));
    devices.forEach(id -> description.add(state.holds.toStateKey(id)));
    return description;
  }

  private static List<Object> describeRequest(EngineState state, RequestKey request) {
    return List.of(
        state.holds.toStateKey(request.person(), request.model()),
        state.getLapsed().contains(request));
  }

  /** Returns the values that determine the lists that {@code show} prints. */
  List<Object> describeVisibleState(EngineState state) {
    var description = new ArrayList<Object>(List.of(state.getLoans()));
    jobs.forEach(job -> description.add(List.of(state.pool.getToken(job), state.getPosition(job))));
    requests.forEach(
        request -> description.add(state.getPosition(request.person(), request.model())));
    devices.forEach(
        id ->
            description.add(
                List.of(state.isAvailable(id), Optional.ofNullable(state.findOffer(id)))));
    return description;
  }
}
