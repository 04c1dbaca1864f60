package dev.nextup.model;

import static java.util.Objects.requireNonNull;

import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.rules.Rule;
import dev.nextup.rules.StateKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Every state that a scenario can be in: one, until a race has several outcomes. The first state is
 * the one in which every race ran in written order, and results are reported from it.
 */
public final class ModelStateSet {
  /** Upper estimates of the heap size of one entry of a state, and of a state's fixed entries. */
  private static final long BYTES_PER_ENTRY = 110;

  private static final long FIXED_ENTRY_COUNT = 12;

  private final RuleCoverage coverage = new RuleCoverage();
  private final ChangedSymbols changedSymbols = new ChangedSymbols();
  private final List<Transition> transitions = new ArrayList<>();
  private List<ModelState> states = List.of(new ModelState());
  private Transition.@Nullable Race lastRace;

  public List<ModelState> getStates() {
    return states;
  }

  /** Returns the states, with one for each final status of {@code job}. */
  public List<ModelState> listStatesByFinalStatus(String job) {
    return states.stream().flatMap(state -> state.listVariants(job).stream()).toList();
  }

  public ModelState getWrittenOrderState() {
    return states.getFirst();
  }

  public List<Transition> getTransitions() {
    return transitions;
  }

  public Set<Rule> getExercisedRules() {
    return coverage.getRules();
  }

  /** Saving and restoring each cost the size of the engines' current states, not their history. */
  public Checkpoint createCheckpoint() {
    ModelState.shareCommonStatuses(states);
    List<ModelState> savedStates = copyStates(states);
    return Checkpoint.of(
        getWrittenOrderState().createSharedCheckpoint(),
        () -> states = copyStates(savedStates),
        Checkpoint.ofSize(transitions),
        Checkpoint.ofValue(lastRace, race -> lastRace = race),
        coverage.createCheckpoint(),
        changedSymbols.createCheckpoint());
  }

  private static List<ModelState> copyStates(List<ModelState> originals) {
    return originals.stream().map(state -> new ModelState(state, state.getConfig())).toList();
  }

  /** Applies {@code config}, which may differ only for an engine that has had no event. */
  public void applyConfig(EngineConfig config) {
    var configured = new ArrayList<ModelState>(states.size());
    for (ModelState state : states) {
      configured.add(new ModelState(state, config));
    }
    states = configured;
  }

  /**
   * Logs {@code transition} and moves the clock to its time. Returns the effects that became due.
   */
  public List<Effect> beginTransition(Transition transition) {
    transitions.add(transition);
    List<Effect> dueEffects = List.of();
    for (int i = states.size() - 1; i >= 0; i--) {
      dueEffects = states.get(i).advanceTo(transition.time());
      coverage.addDueEffects(dueEffects);
      if (states.size() > 1) {
        changedSymbols.addEffects(dueEffects);
      }
    }
    return dueEffects;
  }

  /** Executes {@code command} in every state. */
  public EngineResult executeCommand(Command command) {
    for (int i = 1; i < states.size(); i++) {
      recordResult(states.get(i).executeCommand(command), true);
    }
    EngineResult result = getWrittenOrderState().executeCommand(command);
    recordResult(result, states.size() > 1);
    return result;
  }

  private void recordResult(EngineResult result, boolean hasOtherStates) {
    coverage.addResult(result);
    if (hasOtherStates) {
      changedSymbols.addEffects(result.effects());
    }
  }

  /** Executes {@code race} in every order in every state, and merges equivalent states. */
  public List<EngineResult> executeRace(Transition.Race race) {
    lastRace = race;
    // Earlier outcomes may have converged, and the race replaces their accepted counts.
    states = mergeEquivalentStates(states, state -> 0);
    ModelState.shareCommonStatuses(states);
    changedSymbols.removeConvergedSymbols(states);
    Interleaving writtenOrder = Interleaving.ofWrittenOrder(race);
    var successors = new ArrayList<ModelState>();
    List<EngineResult> writtenOrderResults = null;
    for (ModelState original : states) {
      for (Interleaving order = writtenOrder; order != null; ) {
        Interleaving nextOrder = order.findNextOrder();
        ModelState state = nextOrder == null ? original : original.copyForRace(transitions);
        List<EngineResult> results = state.executeRace(order, order.equals(writtenOrder));
        results.forEach(result -> recordResult(result, true));
        writtenOrderResults = writtenOrderResults == null ? results : writtenOrderResults;
        successors.add(state);
        order = nextOrder;
      }
    }
    states = mergeEquivalentStates(successors, ModelState::getAcceptedInRace);
    return requireNonNull(writtenOrderResults);
  }

  private List<ModelState> mergeEquivalentStates(
      List<ModelState> candidates, Function<ModelState, Integer> extraKey) {
    if (candidates.size() == 1) {
      return candidates;
    }
    var distinctStates = new LinkedHashMap<LazyKey, ModelState>();
    for (ModelState state : candidates) {
      var key =
          new LazyKey(
              () ->
                  List.of(
                      changedSymbols.describeWholeState(state.getState()), extraKey.apply(state)));
      ModelState equivalent = distinctStates.putIfAbsent(key, state);
      if (equivalent != null) {
        equivalent.mergeState(state, transitions.size());
      }
    }
    return List.copyOf(distinctStates.values());
  }

  /**
   * Returns one state for each outcome that differs in its lists or in what {@code describer}
   * returns.
   */
  public List<ModelState> listOutcomes(Function<ModelState, List<?>> describer) {
    var keys = new HashSet<LazyKey>();
    return states.size() == 1
        ? states
        : states.stream()
            .filter(
                state ->
                    keys.add(
                        new LazyKey(
                            () ->
                                List.of(
                                    changedSymbols.describeVisibleState(state.getState()),
                                    describer.apply(state)))))
            .toList();
  }

  /** Returns the orders that lead to {@code state}: each reordered race, and the last race. */
  public List<Interleaving> listOrders(ModelState state) {
    var orders = new ArrayList<>(state.getReorderings());
    if (lastRace != null
        && (orders.isEmpty() || orders.getLast().getRace().line() != lastRace.line())) {
      orders.add(Interleaving.ofWrittenOrder(lastRace));
    }
    return orders;
  }

  /** Estimates the heap size of one state after {@code eventCount} more events. */
  public long estimateStateBytes(long eventCount) {
    return (getWrittenOrderState().getState().countEntries() + eventCount + FIXED_ENTRY_COUNT)
        * BYTES_PER_ENTRY;
  }

  /** Compares states by a description that is recomputed, because it is too large to store. */
  private static final class LazyKey {
    private final Supplier<List<?>> description;
    private final int hash;

    LazyKey(Supplier<List<?>> description) {
      this.description = description;
      hash = Long.hashCode(mixHash(description.get()));
    }

    /** List.hashCode collides for permutations of similar names, so each element is mixed in. */
    private static long mixHash(Object value) {
      if (value instanceof StateKey key) {
        return mixHash(key.components());
      }
      long mixed = 0;
      if (value instanceof List<?> list) {
        for (Object element : list) {
          mixed = Long.rotateLeft(mixed + mixHash(element), 23) * 0x9E3779B97F4A7C15L;
        }

      } else {
        mixed = value.hashCode();
      }
      return mixed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof LazyKey key && description.get().equals(key.description.get());
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
