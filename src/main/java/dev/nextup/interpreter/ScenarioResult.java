package dev.nextup.interpreter;

import dev.nextup.interpreter.resolver.ScenarioContext;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.rules.Rule;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The result of one execution of a scenario. Every report is rendered from it.
 *
 * @param steps the results that the {@link Recording} specifies, without invalid steps
 * @param failures the first failed expectations, up to the runner's storage limit
 * @param failureCount the number of all failed expectations
 * @param diagnostics the errors that first occurred in this scenario
 * @param missingCapabilities the names of the required capabilities that the driver lacks
 * @param systemFailure the step at which a real system failed, if it did
 * @param runNumber the 1-based repetition number on a real system; 0 without a system
 * @param duration the elapsed wall-clock time
 */
public record ScenarioResult(
    Scenario scenario,
    Status status,
    ScenarioContext context,
    List<StepResult> steps,
    List<StepResult.Failed> failures,
    int failureCount,
    List<Diagnostic> diagnostics,
    Set<Rule> exercisedRules,
    List<String> missingCapabilities,
    StepResult.@Nullable SystemFailed systemFailure,
    int runNumber,
    Duration duration) {
  /** The status of a scenario. Only {@link #PASSED} passes as a test. */
  public enum Status {
    PASSED,
    /** It has no expectation of its own. */
    NO_EXPECTATION,
    FAILED,
    /** Nothing failed, but the driver lacks a required capability. */
    UNSUPPORTED,
    /** It has an error, or errors elsewhere in its file prevent a valid execution. */
    INVALID
  }

  public boolean isPassed() {
    return status == Status.PASSED;
  }

  public boolean isUnsupported() {
    return status == Status.UNSUPPORTED;
  }

  /** Returns whether it is valid and supported, and did not pass. */
  public boolean isFailed() {
    return status == Status.FAILED || status == Status.NO_EXPECTATION;
  }
}
