package dev.nextup.conformance.conversion;

import dev.nextup.conformance.generator.ProbeCaseGenerator;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.Verb;
import dev.nextup.holds.Device;
import dev.nextup.interpreter.StepResult;
import dev.nextup.model.EngineResult;
import dev.nextup.model.Interleaving;
import dev.nextup.protocol.CaseReader;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One engine's part of a scenario, as cases of the batch form: one for each order of its races. */
public final class ScenarioCases {
  /** The result of a step. {@code laneSizes} is empty unless the step is a race. */
  record RecordedStep(StepResult result, List<Integer> laneSizes) {}

  /** The position of an expectation: the number of events before it, and its time. */
  private record ProbePoint(int eventCount, long time) {}

  private record Race(int startIndex, List<List<TimedCommand>> lanes) {}

  private final ConformanceCase sourceOrderCase;
  private final List<Race> races = new ArrayList<>();
  private final Set<ProbePoint> probePoints = new LinkedHashSet<>();
  private final List<String> unsupportedFeatures = new ArrayList<>();
  private final List<RecordedStep> steps;

  ScenarioCases(EngineKind engine, EngineConfig config, List<RecordedStep> steps) {
    this.steps = steps;
    sourceOrderCase = new ConformanceCase(engine, config, new ArrayList<>(), new ArrayList<>());
    for (RecordedStep step : steps) {
      StepResult result = step.result;
      if (result instanceof StepResult.Raced) {
        addRace(step);
      } else if (result instanceof StepResult.Passed) {
        probePoints.add(new ProbePoint(sourceOrderCase.getEventCount(), result.time()));
      } else {
        result.results().forEach(event -> addEvent(event, result.time(), /* isInRace= */ false));
      }
    }
    if (sourceOrderCase.getEventCount() > 0) {
      probePoints.add(
          new ProbePoint(
              sourceOrderCase.getEventCount(), sourceOrderCase.events().getLast().time()));
    }
  }

  private void addRace(RecordedStep step) {
    List<TimedCommand> events = sourceOrderCase.events();
    var race = new Race(events.size(), new ArrayList<>());
    Iterator<EngineResult> results = step.result.results().iterator();
    for (int laneSize : step.laneSizes) {
      int laneStart = events.size();
      for (int i = 0; i < laneSize; i++) {
        addEvent(results.next(), step.result.time(), /* isInRace= */ true);
      }
      race.lanes.add(List.copyOf(events.subList(laneStart, events.size())));
    }
    if (countOrders(race) > 1) {
      races.add(race);
    }
  }

  private void addEvent(EngineResult result, long time, boolean isInRace) {
    Verb verb = result.command().verb();
    if (verb.getEngine() != sourceOrderCase.engine()) {
      return;
    }
    if (result.command() instanceof Command.Stock stock) {
      if (!stock.getDevices().isEmpty()
          && (isInRace || result.verdict() == Verdict.STOCKED_LATER)) {
        unsupportedFeatures.add("stock after the first event");
      }
      for (Command.Supply supply : stock.supplies()) {
        supply.devices().forEach(id -> sourceOrderCase.stock().add(new Device(id, supply.model())));
      }
    } else if (CaseReader.VERBS.contains(verb)) {
      sourceOrderCase.events().add(new TimedCommand(time, result.command()));
    } else {
      unsupportedFeatures.add(verb.getProtocolName());
    }
  }

  /** Returns the reason, if any, that the batch form cannot represent the scenario. */
  public Optional<String> findUnsupportedReason() {
    if (!unsupportedFeatures.isEmpty()) {
      return Optional.of("the batch form has no " + unsupportedFeatures.getFirst());
    }
    if (sourceOrderCase.events().isEmpty() && findUnobservedReason().isPresent()) {
      return Optional.of("it has no event of the " + sourceOrderCase.engine().getDisplayName());
    }
    double orderCount =
        races.stream()
            .mapToDouble(ScenarioCases::countOrders)
            .reduce(1, (left, right) -> left * right);
    if (Limit.RACE_ORDERS.isExceededBy((long) orderCount)) {
      return Optional.of(Limit.RACE_ORDERS.formatError("sending every order of its races"));
    }
    return streamCases()
        .flatMap(testCase -> BatchForm.findUnsupportedReason(testCase).stream())
        .findFirst();
  }

  /** Returns the reason, if any, that an expectation is not observable in the responses. */
  public Optional<String> findUnobservedReason() {
    return new ObservabilityChecker(
            sourceOrderCase, steps.stream().map(RecordedStep::result).toList())
        .findUnobservedReason();
  }

  public Stream<ConformanceCase> streamCases() {
    Stream<List<TimedCommand>> orders = Stream.of(sourceOrderCase.events());
    for (Race race : races) {
      orders =
          orders.flatMap(
              events ->
                  Interleaving.listOrders(race.lanes)
                      .map(order -> replaceRange(events, race.startIndex, order)));
    }
    return orders.map(sourceOrderCase::withEvents);
  }

  /** Returns the cases that probe a hold queue's state at each expectation, and at the end. */
  public Stream<ConformanceCase> streamProbes() {
    if (sourceOrderCase.engine() == EngineKind.POOL) {
      return Stream.empty();
    }
    return streamCases()
        .flatMap(
            testCase ->
                probePoints.stream()
                    .map(
                        point ->
                            new ProbeCaseGenerator(
                                testCase.getPrefix(point.eventCount), point.time))
                    .flatMap(generator -> generator.generateProbes().stream()));
  }

  private static List<TimedCommand> replaceRange(
      List<TimedCommand> events, int startIndex, List<TimedCommand> replacement) {
    var copy = new ArrayList<>(events);
    Collections.copy(copy.subList(startIndex, copy.size()), replacement);
    return copy;
  }

  private static long countOrders(Race race) {
    return Interleaving.countOrders(race.lanes, Limit.RACE_ORDERS.getMax());
  }
}
