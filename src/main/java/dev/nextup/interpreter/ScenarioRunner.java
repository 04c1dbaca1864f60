package dev.nextup.interpreter;

import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.rules.Limit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Executes the scenarios of one file, within the limits that apply to a file. */
public final class ScenarioRunner {
  private static final int MAX_STORED_FAILURES = 20;

  private final PhraseSet phrases;
  private final Recording recording;
  private final StepListener listener;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final Set<String> diagnosticKeys = new HashSet<>();

  /** If true, any scenario of the file may be missing a step, so none can pass. */
  private final boolean hasStructureErrors;

  private long statementCount;
  private volatile boolean isAborted;

  /** Creates a runner for {@code scenarios}, which are all or some of {@code document}. */
  public ScenarioRunner(
      ScenarioDocument document,
      List<Scenario> scenarios,
      Recording recording,
      StepListener listener) {
    phrases = PhraseSet.of(document.phrases());
    this.recording = recording;
    this.listener = listener;
    hasStructureErrors = !document.diagnostics().isEmpty();
    document.diagnostics().forEach(this::addFileError);
    for (int i = 0; i < scenarios.size() && !Limit.STATEMENTS.isExceededBy(statementCount); i++) {
      Scenario scenario = scenarios.get(i);
      addStatements(scenario.countSteps(), scenario.range());
    }
  }

  /** Returns the errors so far, deduplicated by line and message. */
  public List<Diagnostic> getDiagnostics() {
    return Collections.unmodifiableList(diagnostics);
  }

  public ScenarioResult runScenario(Scenario scenario) {
    return runScenario(scenario, createExecution(null), listener, 0);
  }

  ScenarioExecution createExecution(@Nullable SystemUnderTest system) {
    return new ScenarioExecution(system, phrases);
  }

  /** Several threads may call this concurrently. */
  ScenarioResult runScenario(
      Scenario scenario, ScenarioExecution execution, StepListener stepListener, int runNumber) {
    var collector = new ResultCollector(scenario, execution, stepListener, runNumber);
    if (!isAborted) {
      stepListener.onScenarioStart(scenario, execution.getInterpreter());
    }
    execution.executeSteps(scenario.background(), scenario.steps(), collector);
    // An invalid line may be the event that the final checks would report as missing.
    if (!collector.hasError && !isAborted) {
      execution.finishScenario(collector);
    }
    return collector.buildResult();
  }

  private synchronized void addStatements(long count, SourceRange range) {
    statementCount += count;
    if (Limit.STATEMENTS.isExceededBy(statementCount)) {
      addFileError(ScenarioDocument.createStatementLimitError(range));
      isAborted = true;
    }
  }

  private void addFileError(Diagnostic diagnostic) {
    if (addDiagnostic(diagnostic)) {
      listener.onFileError(diagnostic);
    }
  }

  private synchronized boolean addDiagnostic(Diagnostic diagnostic) {
    if (diagnostics.size() == Diagnostic.MAX_PER_FILE
        || !diagnosticKeys.add(diagnostic.range().line() + ":" + diagnostic.message())) {
      return false;
    }
    diagnostics.add(diagnostic);
    if (diagnostics.size() == Diagnostic.MAX_PER_FILE) {
      isAborted = true;
    }
    return true;
  }

  /** Collects the step results of one scenario. */
  private final class ResultCollector implements StepListener {
    private final Scenario scenario;
    private final ScenarioExecution execution;
    private final StepListener stepListener;
    private final int runNumber;
    private final long startNanos = System.nanoTime();
    private final List<Diagnostic> scenarioDiagnostics = new ArrayList<>();
    private final Set<String> missingCapabilities = new LinkedHashSet<>();
    private StepResult.@Nullable SystemFailed systemFailure;
    private final List<StepResult> steps = new ArrayList<>();
    private final List<StepResult.Failed> failures = new ArrayList<>();
    private int failureCount;
    private int remainingStepCount;
    private int stateCount = 1;
    private boolean hasError;
    private boolean followsInvalidEvent;

    ResultCollector(
        Scenario scenario, ScenarioExecution execution, StepListener stepListener, int runNumber) {
      this.stepListener = stepListener;
      this.runNumber = runNumber;
      this.scenario = scenario;
      this.execution = execution;
      remainingStepCount = scenario.countSteps();
    }

    @Override
    public void onStep(Step step, StepResult result) {
      if (step.isGenerated()) {
        addStatements(stateCount, step.range());
      } else {
        remainingStepCount--;
      }
      if (result instanceof StepResult.Invalid invalid) {
        collectError(step, invalid);
        return;
      }
      followsInvalidEvent &= result instanceof StepResult.Expanded;
      if (result instanceof StepResult.Failed failed && ++failureCount <= MAX_STORED_FAILURES) {
        failures.add(failed);
      } else if (result instanceof StepResult.Unsupported unsupported) {
        missingCapabilities.addAll(unsupported.missing());
      } else if (result instanceof StepResult.SystemFailed failure) {
        systemFailure = failure;
      } else if (result instanceof StepResult.Raced race && runNumber <= 1) {
        long newStateCount = (long) execution.getInterpreter().getStateCount() - stateCount;
        stateCount = execution.getInterpreter().getStateCount();
        addStatements(
            (long) race.orderCount() * race.results().size() + newStateCount * remainingStepCount,
            step.range());
      }
      if (steps.size() < recording.getMaxSteps()) {
        steps.add(result);
      }
      stepListener.onStep(step, result);
    }

    /** Suppresses the follow-on error of {@code expect accepted} after an invalid event. */
    private void collectError(Step step, StepResult.Invalid invalid) {
      hasError = true;
      Statement statement = step.statement();
      if (!(followsInvalidEvent
          && (statement instanceof Expectation
              || invalid.diagnostic().code() == ErrorCode.UNRESOLVED_REFERENCE))) {
        if (addDiagnostic(invalid.diagnostic())) {
          scenarioDiagnostics.add(invalid.diagnostic());
        }
        stepListener.onStep(step, invalid);
      }
      followsInvalidEvent =
          statement instanceof Statement.Invalid
              || statement instanceof Statement.Unparsed
              || statement instanceof Statement.Act
              || statement instanceof Statement.Race;
    }

    @Override
    public boolean isCancelled() {
      return isAborted;
    }

    ScenarioResult buildResult() {
      ScenarioResult.Status status;
      if (hasError || remainingStepCount > 0 || hasStructureErrors) {
        status = ScenarioResult.Status.INVALID;
      } else if (failureCount > 0 || systemFailure != null) {
        status = ScenarioResult.Status.FAILED;
      } else if (!missingCapabilities.isEmpty() && execution.hasOwnExpectation()) {
        status = ScenarioResult.Status.UNSUPPORTED;
      } else {
        status =
            execution.hasOwnExpectation()
                ? ScenarioResult.Status.PASSED
                : ScenarioResult.Status.NO_EXPECTATION;
      }
      boolean discardsSteps =
          status == ScenarioResult.Status.PASSED && recording == Recording.FAILURE_TIMELINES;
      Interpreter interpreter = execution.getInterpreter();
      return new ScenarioResult(
          scenario,
          status,
          interpreter.getContext(),
          discardsSteps ? List.of() : steps,
          failures,
          failureCount,
          scenarioDiagnostics,
          missingCapabilities.isEmpty() && systemFailure == null
              ? interpreter.getExercisedRules()
              : Set.of(),
          List.copyOf(missingCapabilities),
          systemFailure,
          runNumber,
          Duration.ofNanos(System.nanoTime() - startNanos));
    }
  }
}
