package dev.nextup.report;

import dev.nextup.interpreter.Recording;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.interpreter.ScenarioRunner;
import dev.nextup.interpreter.StepListener;
import dev.nextup.interpreter.SystemRunner;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.loader.FileSelector;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The results of the selected scenarios of one file.
 *
 * @param loadError the error that prevented loading the file, or null
 */
public record FileResult(
    ScenarioDocument document,
    List<ScenarioResult> results,
    List<Diagnostic> diagnostics,
    @Nullable InvalidInputException loadError) {
  /** Loads the file of {@code selector}, and executes the scenarios that match {@code filter}. */
  public static FileResult runFile(
      FileSelector selector,
      InputStream standardInput,
      Predicate<Scenario> filter,
      Recording recording,
      StepListener listener) {
    return runFile(
        selector,
        standardInput,
        (document, scenarios) -> scenarios.stream().filter(filter).toList(),
        recording,
        listener,
        null);
  }

  /**
   * Applies {@code selection} to the scenarios of {@code selector} and executes the result, on the
   * real systems of {@code systemRunner} unless it is null.
   */
  public static FileResult runFile(
      FileSelector selector,
      InputStream standardInput,
      BiFunction<ScenarioDocument, List<Scenario>, List<Scenario>> selection,
      Recording recording,
      StepListener listener,
      @Nullable SystemRunner systemRunner) {
    ScenarioDocument document;
    List<Scenario> selected;
    try {
      document = selector.loadDocument(standardInput);
      selected = selection.apply(document, selector.selectScenarios(document));
    } catch (InvalidInputException e) {
      return ofError(selector.file(), e);
    }

    if (systemRunner == null) {
      return runScenarios(document, selected, recording, listener);
    }
    var runner = new ScenarioRunner(document, selected, recording, listener);
    List<ScenarioResult> results = systemRunner.runScenarios(runner, selected, listener);
    return new FileResult(document, results, runner.getDiagnostics(), null);
  }

  public static FileResult runScenarios(
      ScenarioDocument document,
      List<Scenario> scenarios,
      Recording recording,
      StepListener listener) {
    var runner = new ScenarioRunner(document, scenarios, recording, listener);
    var results = new ArrayList<ScenarioResult>(scenarios.size());
    for (Scenario scenario : scenarios) {
      results.add(runner.runScenario(scenario));
    }
    return new FileResult(document, results, runner.getDiagnostics(), null);
  }

  public static FileResult ofError(String file, InvalidInputException error) {
    return new FileResult(
        new ScenarioDocument(file, "", StatementForm.SHORT, List.of(), List.of()),
        List.of(),
        List.of(),
        error);
  }

  public boolean hasErrors() {
    return loadError != null || !diagnostics.isEmpty();
  }

  public void printErrors(TerminalWriter out) {
    if (loadError != null) {
      DiagnosticPrinter.printError(out, loadError);
    }
    DiagnosticPrinter.printDiagnostics(out, diagnostics);
  }

  /** Prints each failed or unsupported scenario under the selector that reruns it. */
  public void printFailures(TerminalWriter out) {
    for (ScenarioResult result : results) {
      if (result.isFailed() || result.isUnsupported()) {
        Scenario scenario = result.scenario();
        (result.isFailed()
                ? out.print(Style.RED, "FAILED ")
                : out.print(Style.YELLOW, "UNSUPPORTED "))
            .print(Style.BOLD, document.file() + ":" + scenario.range().line())
            .printSpaces(2)
            .println(scenario.title());
        FailurePrinter.printResult(out, result, document.form());
        out.println();
      }
    }
  }

  /** Returns the failure details of {@code result}, or an empty string if it passed. */
  public String formatDetails(ScenarioResult result) {
    return result.isPassed()
        ? ""
        : TerminalWriter.captureOutput(
            out -> {
              DiagnosticPrinter.printDiagnostics(out, result.diagnostics());
              FailurePrinter.printResult(out, result, document.form());
            });
  }

  public JunitXmlWriter.TestSuite toTestSuite() {
    var testCases = new ArrayList<JunitXmlWriter.TestCase>();
    for (ScenarioResult result : results) {
      JunitXmlWriter.Status status =
          switch (result.status()) {
            case PASSED -> JunitXmlWriter.Status.PASSED;
            case FAILED, NO_EXPECTATION -> JunitXmlWriter.Status.FAILED;
            case UNSUPPORTED -> JunitXmlWriter.Status.SKIPPED;
            case INVALID -> JunitXmlWriter.Status.ERROR;
          };
      testCases.add(
          new JunitXmlWriter.TestCase(
              result.scenario().formatTitleWithValues(),
              status,
              formatDetails(result),
              result.duration()));
    }
    boolean hasFileErrors =
        diagnostics.size() > results.stream().mapToInt(result -> result.diagnostics().size()).sum();
    if (hasFileErrors || loadError != null) {
      testCases.add(
          new JunitXmlWriter.TestCase(
              document.file(),
              JunitXmlWriter.Status.ERROR,
              TerminalWriter.captureOutput(this::printErrors)));
    }
    return new JunitXmlWriter.TestSuite(document.file(), testCases);
  }
}
