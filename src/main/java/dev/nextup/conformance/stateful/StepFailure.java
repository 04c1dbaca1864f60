package dev.nextup.conformance.stateful;

import dev.nextup.conformance.conversion.ExpectationLister;
import dev.nextup.conformance.diagnosis.StepDiagnoser;
import dev.nextup.conformance.diagnosis.StepOutcome;
import dev.nextup.conformance.shrinker.Shrinker;
import dev.nextup.driver.Capability;
import dev.nextup.driver.DriverException;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.language.ast.Expectation;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.rules.Rule;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The first step at which a system matched no order of the reference model.
 *
 * @param testCase the case up to and including that step
 * @param history the system's results for each step, lane by lane; the last is missing on an error
 * @param state the system's state after the step; null on an error
 * @param differences the first difference from each order that was still possible
 * @param hasMatchingResults whether the results matched some order, so that only the state differs
 * @param error the timeout, exit or malformed response, if that was the failure
 */
record StepFailure(
    ConformanceCase testCase,
    List<List<EventResult>> history,
    @Nullable StateSnapshot state,
    List<String> differences,
    boolean hasMatchingResults,
    @Nullable DriverException error)
    implements Shrinker.Failure {
  List<EventResult> getLastResults() {
    return history.isEmpty() || error != null ? List.of() : history.getLast();
  }

  /** A crashed service fails every later reset, so a reset error does not match an event error. */
  boolean isSameKind(StepFailure other) {
    return error == null
        ? other.error == null
        : other.error != null
            && (other.testCase.getEventCount() > 0 || testCase.getEventCount() == 0);
  }

  Rule diagnoseRule(Set<Capability> capabilities) {
    return StepDiagnoser.findRule(
        testCase,
        getLastResults(),
        hasMatchingResults ? state : null,
        capabilities.contains(Feature.TOKEN));
  }

  /** Returns the expectations that hold for every order of the reference model. */
  List<Expectation> listInvariants(Set<Capability> capabilities) {
    List<Set<Expectation>> byOutcome =
        StepOutcome.listFinalOutcomes(testCase).stream()
            .map(
                outcome ->
                    ExpectationLister.listExpectations(
                        testCase, capabilities, outcome.results(), outcome.model().readState()))
            .toList();
    return byOutcome.getFirst().stream()
        .filter(expectation -> byOutcome.stream().allMatch(all -> all.contains(expectation)))
        .toList();
  }

  /** Returns an invariant that the system violated. After a race, there may be none. */
  Optional<Expectation> findViolatedInvariant(Set<Capability> capabilities) {
    if (state == null) {
      return Optional.empty();
    }
    Set<Expectation> satisfied =
        ExpectationLister.listExpectations(testCase, capabilities, getLastResults(), state);
    return listInvariants(capabilities).stream()
        .filter(expectation -> !satisfied.contains(expectation))
        .findFirst();
  }
}
