package dev.nextup.interpreter.history;

import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.Verb;
import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineDriver;
import dev.nextup.model.EngineResult;
import dev.nextup.model.Interleaving;
import dev.nextup.model.ModelState;
import dev.nextup.model.Transition;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The history of one model state, by symbol. Recording it would slow every run, so it is built on
 * demand by replaying the transition log.
 */
final class HistoryIndex {
  private final EngineDriver replay;
  private final Predicate<String> isIndexed;
  private final Map<SymbolKind, Map<String, List<HistoryEntry>>> entriesBySymbol =
      new EnumMap<>(SymbolKind.class);
  private List<HistoryEntry> lastEvent = List.of();
  private List<HistoryEntry> lastRace = List.of();
  private List<Interleaving> reorderings = List.of();
  private int transitionCount;
  private int entryCount;

  HistoryIndex(EngineConfig config, Predicate<String> isIndexed) {
    this.isIndexed = isIndexed;
    replay = new EngineDriver(config);
  }

  /** Returns whether the replayed history is a prefix of the history of {@code state}. */
  boolean isPrefixOf(ModelState state, List<Transition> transitions) {
    List<Interleaving> target = state.getReorderings();
    if (!replay.getConfig().equals(state.getConfig())
        || target.size() < reorderings.size()
        || !target.subList(0, reorderings.size()).equals(reorderings)) {
      return false;
    }
    return target.size() == reorderings.size()
        || transitions.subList(transitionCount, transitions.size()).stream()
            .anyMatch(transition -> isOrderOf(target.get(reorderings.size()), transition));
  }

  /** Replays the transitions since the previous call, with the race orders of {@code state}. */
  void replayTransitions(ModelState state, List<Transition> transitions) {
    int reorderingIndex = reorderings.size();
    reorderings = state.getReorderings();
    for (Transition transition : transitions.subList(transitionCount, transitions.size())) {
      for (Effect effect : replay.advanceClock(transition.time())) {
        indexEffect(transition, null, effect);
      }
      switch (transition) {
        case Transition.Wait wait -> {}
        case Transition.Single single -> {
          List<HistoryEntry> results = replayCommands(single, List.of(single.command()));
          lastEvent = results.isEmpty() ? lastEvent : results;
        }
        case Transition.Race race -> {
          boolean isReordered =
              reorderingIndex < reorderings.size()
                  && isOrderOf(reorderings.get(reorderingIndex), race);
          lastRace =
              replayCommands(
                  race,
                  (isReordered
                          ? reorderings.get(reorderingIndex++)
                          : Interleaving.ofWrittenOrder(race))
                      .getCommands());
        }
      }
    }
    transitionCount = transitions.size();
  }

  @SuppressWarnings("ReferenceEquality") // Two equal races can come from one line of a doc string.
  private static boolean isOrderOf(Interleaving order, Transition transition) {
    return order.getRace() == transition;
  }

  List<HistoryEntry> getEntries(Name symbol) {
    return entriesBySymbol
        .getOrDefault(symbol.kind(), Map.of())
        .getOrDefault(symbol.text(), List.of());
  }

  List<HistoryEntry> getLastResults(boolean ofRace) {
    return ofRace ? lastRace : lastEvent;
  }

  /** Returns an entry for the result of each command other than stock. */
  private List<HistoryEntry> replayCommands(Transition transition, List<Command> commands) {
    var resultEntries = new ArrayList<HistoryEntry>(commands.size());
    for (Command command : commands) {
      EngineResult result = replay.apply(command);
      var entry =
          new HistoryEntry.OfResult(entryCount++, transition.line(), transition.time(), result);
      if (command.verb() != Verb.STOCK) {
        resultEntries.add(entry);
      }
      if (!result.accepted()) {
        Event.of(command).listNames().forEach(name -> addEntry(entry, name.kind(), name.text()));
      }
      result.effects().forEach(effect -> indexEffect(transition, command, effect));
    }
    return resultEntries;
  }

  private void indexEffect(Transition transition, @Nullable Command command, Effect effect) {
    var entry = new HistoryEntry.OfEffect(entryCount++, transition.line(), command, effect);
    for (SymbolKind kind : SymbolKind.CONCRETE) {
      String symbol = effect.findSymbol(kind);
      if (symbol != null) {
        addEntry(entry, kind, symbol);
      }
    }
  }

  private void addEntry(HistoryEntry entry, SymbolKind kind, String symbol) {
    if (isIndexed.test(symbol)) {
      entriesBySymbol
          .computeIfAbsent(kind, unused -> new HashMap<>())
          .computeIfAbsent(symbol, unused -> new ArrayList<>(1))
          .add(entry);
    }
  }
}
