package dev.nextup.conformance.diagnosis;

import dev.nextup.driver.EngineKind;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateView;
import dev.nextup.driver.StateView.ActiveJob;
import dev.nextup.protocol.CaseStep;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.rules.Rule;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Attributes a difference at the last step of a shrunk case to a rule that the case uses, so that
 * skipping the rule removes the case. A shrunk case needs all its events, so the least common rule
 * in it is the most likely cause.
 */
public final class StepDiagnoser {
  /** The core rules, the least specific first. Any other rule is more specific than these. */
  private static final List<Rule> CORE_RULES =
      List.of(
          Rule.P9, Rule.P2, Rule.P3, Rule.P5, Rule.P6, Rule.P7, Rule.P1, Rule.P8, Rule.H2, Rule.H1,
          Rule.H3, Rule.H5, Rule.H4, Rule.H6);

  private StepDiagnoser() {}

  /**
   * Returns the rule for a system that responded to the last step with {@code results}.
   *
   * @param state the state after the step; null if the results differ or the driver failed
   * @param comparesTokens whether P4 is being checked
   */
  public static Rule findRule(
      ConformanceCase testCase,
      List<EventResult> results,
      @Nullable StateView state,
      boolean comparesTokens) {
    List<StepOutcome> outcomes = List.of(StepOutcome.ofInitialState(testCase));
    var caseRules = EnumSet.noneOf(Rule.class);
    for (CaseStep step : testCase.listSteps()) {
      outcomes = StepOutcome.applyStep(outcomes, step);
      caseRules.addAll(outcomes.getFirst().rules());
    }
    StepOutcome expected = outcomes.getFirst();
    boolean isPool = testCase.engine() == EngineKind.POOL;
    if (isPool && state != null && results.size() == 1) {
      if (!results.getFirst().accepted()) {
        return Rule.P9;
      }
      if (comparesTokens && differsOnlyInTokens(expected.model().readState(), state)) {
        return Rule.P4;
      }
    }
    // A rejection explains a wrong verdict, or the contention in a race, but not a wrong state.
    List<Rule> rejectionRules =
        expected.results().stream()
            .filter(result -> !result.accepted() && (state == null || results.size() > 1))
            .map(result -> result.verdict().rule())
            .toList();
    return findNonCoreRule(rejectionRules)
        .or(() -> findNonCoreRule(expected.rules()))
        .or(() -> findNonCoreRule(caseRules))
        .or(() -> rejectionRules.stream().findFirst())
        .or(
            () ->
                (expected.rules().isEmpty() ? caseRules : expected.rules())
                    .stream().max(Comparator.comparing(CORE_RULES::indexOf)))
        .orElse(isPool ? Rule.P9 : Rule.H2);
  }

  private static Optional<Rule> findNonCoreRule(Collection<Rule> rules) {
    return rules.stream().filter(rule -> !CORE_RULES.contains(rule)).max(Comparator.naturalOrder());
  }

  private static boolean differsOnlyInTokens(StateView expected, StateView actual) {
    return actual.hasField(StateField.ACTIVE)
        && !List.copyOf(expected.getActive()).equals(List.copyOf(actual.getActive()))
        && listSortedJobs(expected).equals(listSortedJobs(actual));
  }

  private static List<String> listSortedJobs(StateView state) {
    return state.getActive().stream().map(ActiveJob::job).sorted().toList();
  }
}
