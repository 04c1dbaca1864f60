package dev.nextup.interpreter.system;

import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.session.StateComparator;
import dev.nextup.driver.session.StateComparator.Difference;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineDriver;
import dev.nextup.model.EngineResult;
import dev.nextup.model.Interleaving;
import dev.nextup.model.Transition;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Rule;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares a system with the engines after each step. After a race it keeps a candidate state for
 * each order that matches the system's results; the system diverges when no candidate remains.
 */
final class DivergenceDetector {
  private static final int MAX_CANDIDATES = 1000;

  /** A command and the system's result. */
  record Event(Command command, EventResult result) {}

  /** An engine state, with the effects of the latest step and the rule that decided it. */
  private record Candidate(EngineDriver engines, List<Effect> effects, Rule rule) {}

  private List<Candidate> candidates;

  DivergenceDetector(EngineConfig config) {
    candidates = List.of(new Candidate(new EngineDriver(config), List.of(), Rule.H6));
  }

  /** Returns false after a divergence, or after a race with too many orders to track. */
  boolean isActive() {
    return !candidates.isEmpty();
  }

  /** Executes {@code lanes} in every order, and keeps the orders that give the same results. */
  @Nullable Divergence applyEvents(
      Transition transition, List<List<Event>> lanes, StateComparator comparator) {
    List<List<Event>> atomicLanes =
        lanes.size() == 1 ? lanes : lanes.stream().map(DivergenceDetector::splitStock).toList();
    long orderCount = Interleaving.countOrders(atomicLanes, Limit.RACE_ORDERS.getMax());
    if (Limit.RACE_ORDERS.isExceededBy(orderCount * candidates.size())) {
      candidates = List.of();
      return null;
    }
    var remainingCandidates = new ArrayList<Candidate>();

    EngineResult firstMismatch = null;
    for (Candidate candidate : candidates) {
      List<Effect> dueEffects = candidate.engines.advanceClock(transition.time());
      // A rejected event changes nothing, so orders with the same accepted events are equivalent.
      var acceptedOrders = new HashSet<List<Event>>();
      for (List<Event> order : Interleaving.listOrders(atomicLanes).toList()) {
        EngineDriver engines = orderCount == 1 ? candidate.engines : candidate.engines.createCopy();
        var results = new ArrayList<EngineResult>();
        EngineResult mismatch = executeOrder(engines, order, results, comparator);
        if (mismatch != null) {
          firstMismatch = firstMismatch == null ? mismatch : firstMismatch;
        } else if (acceptedOrders.add(
            order.stream().filter(event -> event.result.accepted()).toList())) {
          remainingCandidates.add(createCandidate(engines, dueEffects, results));
        }
      }
    }
    candidates = remainingCandidates;
    return isActive() || firstMismatch == null
        ? null
        : describeResults(transition, firstMismatch, lanes);
  }

  /** Stock is one request for each device, so another lane can run between two of them. */
  private static List<Event> splitStock(List<Event> lane) {
    var events = new ArrayList<Event>();
    for (Event event : lane) {
      if (event.command instanceof Command.Stock stock) {
        stock.getDevices().stream()
            .map(device -> new Command.Supply(device.model(), List.of(device.id())))
            .forEach(
                supply -> events.add(new Event(new Command.Stock(List.of(supply)), event.result)));
      } else {
        events.add(event);
      }
    }
    return events;
  }

  /** Adds to {@code results}, and returns the first result that the system's differs from. */
  private static @Nullable EngineResult executeOrder(
      EngineDriver engines,
      List<Event> order,
      List<EngineResult> results,
      StateComparator comparator) {
    for (Event event : order) {
      EngineResult result = engines.apply(event.command);
      if (!comparator.matchesResult(result, event.result)) {
        return result;
      }
      results.add(result);
    }
    return null;
  }

  private static Candidate createCandidate(
      EngineDriver engines, List<Effect> dueEffects, List<EngineResult> results) {
    var effects = new ArrayList<>(dueEffects);
    Rule rule = Rule.H6;
    for (EngineResult result : results) {
      effects.addAll(result.effects());
      rule = result.verdict().rule();
      rule = rule.isPoolRule() && !result.accepted() ? Rule.P9 : rule;
    }
    return new Candidate(engines, effects, rule);
  }

  private static Divergence describeResults(
      Transition transition, EngineResult expected, List<List<Event>> lanes) {
    String actual =
        lanes.stream()
            .map(
                lane ->
                    lane.stream()
                        .map(event -> StateComparator.formatResult(event.result))
                        .collect(Collectors.joining(" then ")))
            .collect(Collectors.joining(" | "));
    return new Divergence(
        transition,
        expected.verdict().rule(),
        transition instanceof Transition.Race
            ? "no order of these events gives the system's results"
            : StateComparator.formatResult(expected),
        actual);
  }

  boolean matchesState(StateSnapshot state, StateComparator comparator) {
    return candidates.stream()
        .anyMatch(
            candidate -> comparator.findDifference(candidate.engines.readState(), state) == null);
  }

  /** Keeps the candidates that have {@code state}. */
  @Nullable Divergence applyState(
      Transition transition, StateSnapshot state, StateComparator comparator) {
    Candidate first = candidates.getFirst();
    candidates =
        candidates.stream()
            .filter(
                candidate ->
                    comparator.findDifference(candidate.engines.readState(), state) == null)
            .toList();
    if (isActive()) {
      candidates = candidates.size() > MAX_CANDIDATES ? List.of() : candidates;
      return null;
    }
    Difference difference =
        Objects.requireNonNull(comparator.findDifference(first.engines.readState(), state));
    String subject = difference.formatSubject() + ": ";
    return new Divergence(
        transition,
        findRule(first, difference),
        subject + Difference.formatEntries(difference.expected()),
        subject + Difference.formatEntries(difference.actual()));
  }

  /** Returns the rule of the first effect on an entry that differs, or else that of the step. */
  private static Rule findRule(Candidate candidate, Difference difference) {
    var common = new HashSet<>(difference.expected());
    common.retainAll(new HashSet<>(difference.actual()));
    List<String> entries =
        Stream.concat(difference.expected().stream(), difference.actual().stream()).toList();
    List<String> unmatched = entries.stream().filter(entry -> !common.contains(entry)).toList();
    for (Effect effect : candidate.effects) {
      for (SymbolKind kind : List.of(SymbolKind.JOB, SymbolKind.PERSON, SymbolKind.DEVICE)) {
        String name = effect.findSymbol(kind);
        if (name != null && hasEntryFor(name, unmatched.isEmpty() ? entries : unmatched)) {
          return effect.rule();
        }
      }
    }
    return candidate.rule;
  }

  private static boolean hasEntryFor(String name, List<String> entries) {
    String prefix = Names.formatName(name) + " ";
    return entries.stream().anyMatch(entry -> (entry + " ").startsWith(prefix));
  }
}
