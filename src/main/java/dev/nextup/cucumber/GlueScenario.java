package dev.nextup.cucumber;

import dev.nextup.cucumber.SuiteFeatures.SuiteStep;
import dev.nextup.driver.StateView;
import dev.nextup.interpreter.ScenarioExecution;
import dev.nextup.interpreter.StepResult;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.StepParser;
import dev.nextup.report.DiagnosticPrinter;
import dev.nextup.report.EffectFormatter;
import dev.nextup.report.FailurePrinter;
import dev.nextup.text.TerminalWriter;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** One execution of a Cucumber scenario, whose steps may be built-in, user-defined, or both. */
final class GlueScenario {
  private final List<SuiteStep> steps;
  private final Supplier<ScenarioExecution> executionFactory;
  private ScenarioExecution execution;
  private int nextStepIndex;
  private int executedStepCount;
  private boolean isInBackground;
  private boolean hasRace;

  GlueScenario(List<SuiteStep> steps, Supplier<ScenarioExecution> executionFactory) {
    this.steps = steps;
    this.executionFactory = executionFactory;
    execution = executionFactory.get();
    isInBackground = !steps.isEmpty() && steps.getFirst().isInBackground();
  }

  /** Executes the next step with {@code text}. Skipped steps are user-defined. */
  void executeStep(String text) {
    while (!steps.get(nextStepIndex).text().equals(text)) {
      nextStepIndex++;
    }
    SuiteStep step = steps.get(nextStepIndex++);
    if (isInBackground && !step.isInBackground()) {
      isInBackground = false;
      // After a user-defined step, the latest event may be outside the background.
      if (steps.get(nextStepIndex - 2).isInBackground()) {
        execution.endBackground();
      }
    }
    executedStepCount++;
    step.statements().forEach(statement -> execution.executeStep(statement, this::assertSuccess));
  }

  void executeLines(String text) {
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      if (LineKind.of(lines.get(i)) != LineKind.BLANK) {
        execution.executeStep(
            StepParser.parseStep(SourceRange.ofLine("Nextup.run", i + 1, lines.get(i))),
            this::assertSuccess);
      }
    }
  }

  StateView getState() {
    return execution.getInterpreter().getState();
  }

  /** Returns the syntax errors of the steps that have not been executed. */
  List<Diagnostic> listSyntaxErrors() {
    return steps.stream()
        .skip(nextStepIndex)
        .map(SuiteStep::syntaxError)
        .filter(Objects::nonNull)
        .toList();
  }

  /**
   * Finishes a scenario whose steps passed. With a race, it runs {@code runCount} times in total.
   */
  void finishScenario(int runCount) {
    execution.finishScenario(this::assertSuccess);
    if (executedStepCount < steps.size()) {
      // User-defined steps may contain assertions, and only Cucumber can run them.
      return;
    }
    if (isInBackground || !execution.hasOwnExpectation()) {
      throw new AssertionError(FailurePrinter.NO_EXPECTATION_MESSAGE);
    }
    for (int run = 2; hasRace && run <= runCount; run++) {
      var repetition = new GlueScenario(steps, executionFactory);
      steps.forEach(step -> repetition.executeStep(step.text()));
    }
  }

  private void assertSuccess(Step step, StepResult result) {
    hasRace |= result instanceof StepResult.Raced;
    if (result instanceof StepResult.Invalid invalid) {
      throw new AssertionError(
          TerminalWriter.captureOutput(
              out -> DiagnosticPrinter.printDiagnostic(out, invalid.diagnostic())));
    }
    if (result instanceof StepResult.Failed failed) {
      throw new AssertionError(
          TerminalWriter.captureOutput(
              out -> FailurePrinter.printFailure(out.println(), failed, createFormatter())));
    }
    if (result instanceof StepResult.NotExecuted problem) {
      throw new AssertionError(
          TerminalWriter.captureOutput(
              out -> FailurePrinter.printFailure(out.println(), problem, createFormatter())));
    }
  }

  private EffectFormatter createFormatter() {
    return new EffectFormatter(
        execution.getInterpreter().getContext().timeStyle(), StatementForm.SENTENCE);
  }
}
