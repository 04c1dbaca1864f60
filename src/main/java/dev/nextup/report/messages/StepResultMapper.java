package dev.nextup.report.messages;

import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.interpreter.StepResult;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.report.DiagnosticPrinter;
import dev.nextup.report.EffectFormatter;
import dev.nextup.report.FailurePrinter;
import dev.nextup.report.FileResult;
import dev.nextup.text.TerminalWriter;
import io.cucumber.messages.types.Duration;
import io.cucumber.messages.types.TestStepResult;
import io.cucumber.messages.types.TestStepResultStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Converts a scenario's result to Cucumber step results. */
final class StepResultMapper {
  private static final Duration NOT_MEASURED = new Duration(0L, 0L);

  private StepResultMapper() {}

  /**
   * Returns a result for the step at each of {@code lines}, plus a hook result if the scenario did
   * not pass and no step failed.
   */
  static List<TestStepResult> mapResults(
      FileResult file, ScenarioResult result, List<Integer> lines) {
    NavigableMap<Integer, String> failures = collectFailures(file, result);
    var results = new ArrayList<TestStepResult>();
    boolean hasFailedStep = false;
    for (int i = 0; i < lines.size(); i++) {
      // The lines before nextLine contain this step's data table or doc string.
      int nextLine = i + 1 < lines.size() ? lines.get(i + 1) : Integer.MAX_VALUE;
      String message = String.join("", failures.subMap(lines.get(i), nextLine).values());
      hasFailedStep |= !message.isEmpty();
      results.add(
          message.isEmpty()
              ? createResult(getDefaultStatus(result, lines.get(i)), null)
              : createResult(TestStepResultStatus.FAILED, message));
    }
    if (!result.isPassed() && !hasFailedStep) {
      results.add(
          switch (result.status()) {
            case INVALID -> mapFileErrors(file);
            case UNSUPPORTED ->
                createResult(TestStepResultStatus.SKIPPED, file.formatDetails(result));
            case PASSED, FAILED, NO_EXPECTATION ->
                createResult(TestStepResultStatus.FAILED, file.formatDetails(result));
          });
    }
    return results;
  }

  static TestStepResult mapFileErrors(FileResult file) {
    return createResult(
        TestStepResultStatus.FAILED, TerminalWriter.captureOutput(file::printErrors));
  }

  /** Returns the formatted errors or, if there are none, the formatted failures, by line. */
  private static NavigableMap<Integer, String> collectFailures(
      FileResult file, ScenarioResult result) {
    var failures = new TreeMap<Integer, String>();
    BiConsumer<Integer, Consumer<TerminalWriter>> collector =
        (line, printer) ->
            failures.merge(line, TerminalWriter.captureOutput(printer), String::concat);
    for (Diagnostic error : result.diagnostics()) {
      collector.accept(error.range().line(), out -> DiagnosticPrinter.printDiagnostic(out, error));
    }
    if (result.status() == ScenarioResult.Status.FAILED) {
      var formatter = new EffectFormatter(result.context().timeStyle(), file.document().form());
      for (StepResult.Failed failed : result.failures()) {
        collector.accept(failed.line(), out -> FailurePrinter.printFailure(out, failed, formatter));
      }
      StepResult.SystemFailed systemFailure = result.systemFailure();
      if (systemFailure != null) {
        collector.accept(
            systemFailure.line(),
            out -> FailurePrinter.printFailure(out, systemFailure, formatter));
      }
    }
    return failures;
  }

  /** Returns the status of the step at {@code line}, for which no failure is stored. */
  private static TestStepResultStatus getDefaultStatus(ScenarioResult result, int line) {
    if (result.status() == ScenarioResult.Status.INVALID
        || result.isUnsupported()
        || (result.systemFailure() != null && line > result.systemFailure().line())) {
      return TestStepResultStatus.SKIPPED;
    }
    boolean mayBeOmittedFailure =
        result.failureCount() > result.failures().size()
            && line > result.failures().getLast().line();
    return mayBeOmittedFailure || !result.missingCapabilities().isEmpty()
        ? TestStepResultStatus.UNKNOWN
        : TestStepResultStatus.PASSED;
  }

  private static TestStepResult createResult(
      TestStepResultStatus status, @Nullable String message) {
    return new TestStepResult(NOT_MEASURED, message, status, null);
  }
}
