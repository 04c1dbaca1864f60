package dev.nextup.conformance.stateful;

import dev.nextup.conformance.diagnosis.StepOutcome;
import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.DriverException;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.UnsupportedCommandException;
import dev.nextup.driver.session.DriverSession;
import dev.nextup.driver.session.StateComparator;
import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.protocol.CaseStep;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import dev.nextup.rules.Rule;
import dev.nextup.subprocess.Deadline;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** Executes one case on a system, keeping the orders of the reference model that match it. */
final class CaseExecutor {
  private static final long POLL_INTERVAL_MILLIS = 20;

  private final SystemUnderTest system;
  private final DriverSession session;
  private final StateComparator comparator;
  private final ConformanceCase testCase;
  private final List<List<EventResult>> history = new ArrayList<>();
  private final Set<Rule> exercisedRules = EnumSet.noneOf(Rule.class);
  private int sentEventCount;
  private List<StepOutcome> candidates;

  CaseExecutor(
      SystemUnderTest system, Set<Capability> comparedCapabilities, ConformanceCase testCase) {
    this.system = system;
    this.testCase = testCase;
    session = system.session();
    comparator = new StateComparator(comparedCapabilities);
    candidates = List.of(StepOutcome.ofInitialState(testCase));
  }

  /** Returns the rules that decided the steps that matched. */
  Set<Rule> getExercisedRules() {
    return exercisedRules;
  }

  Optional<StepFailure> executeCase() {
    try {
      session.resetSystem(testCase.config());
      session.applyCommand(testCase.getStockCommand());
      Optional<StepFailure> failure = compareStep(List.of(), List.of());
      for (var steps = testCase.listSteps().iterator(); failure.isEmpty() && steps.hasNext(); ) {
        failure = executeStep(steps.next());
      }
      return failure;
    } catch (DriverException e) {
      return Optional.of(
          new StepFailure(testCase.getPrefix(sentEventCount), history, null, List.of(), false, e));
    } catch (UnsupportedCommandException e) {
      // The steps so far matched, and the remaining ones are not counted as exercised.
      return Optional.empty();
    }
  }

  /** There is no read between the clock advance and the event, since it could hide lazy expiry. */
  private Optional<StepFailure> executeStep(CaseStep step) {
    sentEventCount += step.listEvents().size();
    session.advanceTo(step.getFirstEvent().time());
    List<List<Command>> lanes =
        step.lanes().stream()
            .map(lane -> lane.stream().map(TimedCommand::command).toList())
            .toList();
    history.add(
        step.isRace()
            ? session.executeRace(lanes).stream().flatMap(List::stream).toList()
            : List.of(session.applyCommand(step.getFirstEvent().command())));
    candidates = StepOutcome.applyStep(candidates, step);
    return compareStep(step.listEvents(), history.getLast());
  }

  private Optional<StepFailure> compareStep(List<TimedCommand> events, List<EventResult> results) {
    List<StepOutcome> matchingResults =
        candidates.stream()
            .filter(outcome -> findResultMismatch(outcome, results).isEmpty())
            .toList();
    Deadline deadline =
        Deadline.ofTimeout(matchingResults.isEmpty() ? 0 : system.pollTimeoutMillis());
    while (true) {
      StateSnapshot state = session.readState(testCase.engine());
      List<StepOutcome> matchingOutcomes =
          matchingResults.stream()
              .filter(
                  outcome -> comparator.findDifference(outcome.model().readState(), state) == null)
              .toList();
      if (!matchingOutcomes.isEmpty()) {
        candidates = matchingOutcomes;
        exercisedRules.addAll(matchingOutcomes.getFirst().rules());
        if (matchingOutcomes.getFirst().startsRun()) {
          exercisedRules.add(Rule.P4);
        }
        return Optional.empty();
      }
      if (deadline.hasExpired()) {
        List<String> differences =
            candidates.stream()
                .map(outcome -> formatDifference(outcome, events, results, state))
                .distinct()
                .toList();
        return Optional.of(
            new StepFailure(
                testCase.getPrefix(sentEventCount),
                history,
                state,
                differences,
                !matchingResults.isEmpty(),
                null));
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_INTERVAL_MILLIS));
    }
  }

  /** Returns the index of the first event, in order of execution, whose result differs. */
  private Optional<Integer> findResultMismatch(StepOutcome outcome, List<EventResult> results) {
    return outcome.order().stream()
        .filter(
            index -> !comparator.matchesResult(outcome.results().get(index), results.get(index)))
        .findFirst();
  }

  private String formatDifference(
      StepOutcome outcome,
      List<TimedCommand> events,
      List<EventResult> results,
      StateSnapshot state) {
    boolean isRace = events.size() > 1;
    String difference =
        findResultMismatch(outcome, results)
            .map(
                index ->
                    (isRace ? "lane " + events.get(index).lane() + ": " : "")
                        + "expected "
                        + StateComparator.formatResult(outcome.results().get(index))
                        + "; got "
                        + StateComparator.formatResult(results.get(index)))
            .orElseGet(
                () ->
                    Objects.requireNonNull(
                            comparator.findDifference(outcome.model().readState(), state))
                        .formatDifference());
    String lanes =
        outcome.order().stream()
            .map(index -> String.valueOf(events.get(index).lane()))
            .collect(Collectors.joining(", "));
    return isRace ? "in the order " + lanes + ": " + difference : difference;
  }
}
