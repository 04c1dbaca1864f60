package dev.nextup.conformance.conversion;

import dev.nextup.conformance.generator.ProbeCaseGenerator;
import dev.nextup.driver.Capability;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateField;
import dev.nextup.driver.Verb;
import dev.nextup.driver.session.Requirements;
import dev.nextup.interpreter.StepResult;
import dev.nextup.interpreter.expectation.ExpectationEvaluator;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.protocol.ConformanceCase;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Determines which expectations are observable in batch responses. A pool's responses have verdicts
 * and lists. A hold queue's have only loans, from which probes infer offers, shelf and queues.
 */
final class ObservabilityChecker {
  private static final Set<StateField> UNPROBED_FIELDS =
      Set.of(StateField.LAPSED, StateField.RETIRED, StateField.SUSPENDED);

  private final ConformanceCase testCase;
  private final List<StepResult> steps;
  private final boolean isPool;
  private final boolean areProbesExhaustive;

  /** Whether the responses contain the verdicts of the latest event or race. */
  private boolean areVerdictsObserved;

  ObservabilityChecker(ConformanceCase testCase, List<StepResult> steps) {
    this.testCase = testCase;
    this.steps = steps;
    isPool = testCase.engine() == EngineKind.POOL;
    areProbesExhaustive =
        !isPool
            && !steps.isEmpty()
            && new ProbeCaseGenerator(testCase, steps.getLast().time()).isExhaustive();
  }

  /** Returns the first expectation that is not observed, with the reason. */
  Optional<String> findUnobservedReason() {
    boolean hasExpectation = false;
    for (StepResult step : steps) {
      List<Verb> verbs =
          step.results().stream()
              .map(result -> result.command().verb())
              .filter(verb -> verb != Verb.STOCK)
              .toList();
      if (!verbs.isEmpty()) {
        areVerdictsObserved =
            verbs.stream()
                .allMatch(
                    verb -> isPool ? verb.getEngine() == EngineKind.POOL : verb == Verb.CLAIM);
      }
      if (step instanceof StepResult.Passed passed) {
        hasExpectation = true;
        String hiddenState = findHiddenState(passed.expectation());
        if (hiddenState != null) {
          return Optional.of("line " + step.line() + ": the responses do not show " + hiddenState);
        }
      }
    }
    return hasExpectation ? Optional.empty() : Optional.of("it has no expectation");
  }

  private @Nullable String findHiddenState(Expectation expectation) {
    Set<Capability> required = ExpectationEvaluator.listRequiredCapabilities(expectation);
    if (required.contains(Feature.REASON)) {
      return "the reason for a rejection";
    }
    StateField field =
        Stream.of(StateField.values()).filter(required::contains).findFirst().orElse(null);
    if (field == null) {
      return areVerdictsObserved ? null : "whether that event is accepted";
    }
    if (!Requirements.listFields(testCase.engine()).contains(field)) {
      return "the " + (isPool ? EngineKind.HOLDS : EngineKind.POOL).getDisplayName();
    }
    if (isPool || field == StateField.LOANS) {
      return null;
    }
    if (UNPROBED_FIELDS.contains(field)) {
      return "what is " + field.getProtocolName();
    }
    if (field == StateField.BORROWED && required.contains(Feature.TIMES)) {
      return "the due time of a loan";
    }
    if (field == StateField.QUEUES && namesModelWithoutDevices(expectation)) {
      return "the queue of a model with no devices";
    }
    return areProbesExhaustive
        ? null
        : "the state of more than "
            + ProbeCaseGenerator.MAX_PROBED_NAMES
            + " requests or devices, or past the limit on time";
  }

  private boolean namesModelWithoutDevices(Expectation expectation) {
    var models = new HashSet<String>();
    expectation.mapNames(
        name -> {
          if (name.kind() == SymbolKind.MODEL) {
            models.add(name.text());
          }
          return name;
        });
    testCase.stock().forEach(device -> models.remove(device.model()));
    return !models.isEmpty();
  }
}
