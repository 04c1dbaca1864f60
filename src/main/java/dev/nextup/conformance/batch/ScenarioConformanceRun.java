package dev.nextup.conformance.batch;

import dev.nextup.conformance.ConformanceResult;
import dev.nextup.conformance.ProgressReporter;
import dev.nextup.conformance.conversion.ScenarioCases;
import dev.nextup.conformance.conversion.ScenarioRecorder;
import dev.nextup.driver.EngineKind;
import dev.nextup.interpreter.Recording;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.io.InvalidInputException;
import dev.nextup.loader.FileSelector;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.report.DiagnosticPrinter;
import dev.nextup.report.FileResult;
import dev.nextup.report.JunitXmlWriter;
import dev.nextup.report.JunitXmlWriter.Status;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sends the cases of scenarios to an implementation. */
public final class ScenarioConformanceRun implements ConformanceResult {
  private record CheckedFile(FileResult result, List<ScenarioCheck> checks) {}

  private final List<CheckedFile> files;
  private final List<ScenarioCheck> checks;
  private @Nullable CaseFailure firstFailure;
  private List<ConformanceCase> firstFailureHistory = List.of();
  private boolean hasCheckedCase;
  private boolean isAborted;
  private Optional<Counterexample> counterexample = Optional.empty();

  private ScenarioConformanceRun(List<CheckedFile> files) {
    this.files = files;
    checks = files.stream().flatMap(file -> file.checks.stream()).toList();
  }

  /** Checks the selected scenarios, and shrinks the first failure. */
  public static ScenarioConformanceRun runScenarios(
      EngineKind engine, List<FileSelector> selectors, InputStream in, BatchSystem system) {
    ScenarioConformanceRun run = checkScenarios(engine, selectors, in, system);
    if (run.firstFailure != null) {
      run.counterexample =
          Optional.of(system.buildCounterexample(run.firstFailure, run.firstFailureHistory));
    }
    return run;
  }

  static ScenarioConformanceRun checkScenarios(
      EngineKind engine, List<FileSelector> selectors, InputStream in, BatchSystem system) {
    var run =
        new ScenarioConformanceRun(
            selectors.stream().map(selector -> loadFile(engine, selector, in)).toList());
    try (PipelinedClient client = system.openClient()) {
      // Probes are last, so that the cases of a saved state leak are sent in their original order.
      run.sendCases(ScenarioCases::streamCases, client, system.progress);
      run.sendCases(ScenarioCases::streamProbes, client, system.progress);
      client.awaitResponses();
      if (!run.isAborted) {
        run.finishChecks(client);
      }
    }

    return run;
  }

  private static CheckedFile loadFile(EngineKind engine, FileSelector selector, InputStream in) {
    var recorder = new ScenarioRecorder(engine);
    FileResult file = FileResult.runFile(selector, in, any -> true, Recording.NONE, recorder);
    var checks = new ArrayList<ScenarioCheck>();
    for (ScenarioResult result : file.results()) {
      checks.add(
          new ScenarioCheck(file.document(), result, recorder.getCases(checks.size(), result)));
    }
    return new CheckedFile(file, checks);
  }

  private void sendCases(
      Function<ScenarioCases, Stream<ConformanceCase>> caseSource,
      PipelinedClient client,
      ProgressReporter progress) {
    for (int i = 0; i < checks.size() && !isAborted; i++) {
      ScenarioCheck check = checks.get(i);
      String progressText = "scenario " + (i + 1) + " of " + checks.size();
      if (check.isPending()) {
        caseSource
            .apply(check.cases)
            .takeWhile(any -> check.isPending() && !isAborted)
            .forEach(
                testCase -> {
                  progress.showProgress(progressText);
                  client.sendCase(testCase, result -> recordResult(check, result, client));
                });
      }
    }
  }

  private void recordResult(
      ScenarioCheck check, Optional<CaseFailure> result, PipelinedClient client) {
    if (result.isPresent()) {
      recordFailure(check, result.get(), client);
      // A restart is useful only if the failure is specific to this case.
      FailureKind kind = result.get().kind();
      if (!kind.hasResponse() && !(hasCheckedCase && kind.isShrinkable())) {
        isAborted = true;
        client.cancelPending();
      }
    }
    hasCheckedCase = true;
  }

  private void recordFailure(ScenarioCheck check, CaseFailure failure, PipelinedClient client) {
    if (firstFailure == null) {
      firstFailure = failure;
      firstFailureHistory = client.getHistory();
    }
    if (check.isPending()) {
      check.recordFailure(failure);
    }
  }

  private void finishChecks(PipelinedClient client) {
    Optional<CaseFailure> exitFailure = client.finishProcess(/* checksExitCode= */ true);
    for (ScenarioCheck check : checks) {
      if (exitFailure.isPresent()) {
        recordFailure(check, exitFailure.get(), client);
      } else if (check.isPending()) {
        check.recordMatch();
      }
    }
  }

  @Override
  public boolean hasFailed() {
    return countChecks(Status.FAILED) > 0;
  }

  @Override
  public boolean hasInvalidInput() {
    return hasCheckedNothing() || files.stream().anyMatch(file -> file.result.hasErrors());
  }

  private boolean hasCheckedNothing() {
    return countChecks(Status.PASSED) + countChecks(Status.FAILED) == 0;
  }

  @Override
  public void printReport(TerminalWriter out, TerminalWriter err) {
    checks.stream()
        .sorted(Comparator.comparing(check -> check.getStatus() == Status.FAILED))
        .forEach(check -> check.printStatus(out));
    counterexample.ifPresent(minimal -> minimal.printReport(out.println(), err));
    out.flush();
    files.forEach(file -> file.result.printErrors(err));
    if (hasCheckedNothing()) {
      DiagnosticPrinter.printError(
          err,
          new InvalidInputException(
              "no scenario was checked",
              "the batch form must carry all events of a scenario, and show all its expectations"));
    }
    err.flush();
    long passedCount = countChecks(Status.PASSED);
    long failedCount = countChecks(Status.FAILED);
    long uncheckedCount = checks.size() - passedCount - failedCount;
    out.print(
            hasFailed() || hasInvalidInput() ? Style.RED : Style.GREEN,
            passedCount + " passed, " + failedCount + " failed, " + uncheckedCount + " not checked")
        .println();
  }

  @Override
  public Optional<String> formatCounterexamples() {
    return counterexample.map(Counterexample::formatScenarioFile);
  }

  @Override
  public List<JunitXmlWriter.TestSuite> toJunitSuites() {
    var suites = new ArrayList<JunitXmlWriter.TestSuite>();
    for (CheckedFile file : files) {
      String name = file.result.document().file();
      var testCases =
          new ArrayList<>(file.checks.stream().map(ScenarioCheck::toJunitCase).toList());
      if (file.result.hasErrors()) {
        testCases.add(
            new JunitXmlWriter.TestCase(
                name, Status.ERROR, TerminalWriter.captureOutput(file.result::printErrors)));
      }
      suites.add(new JunitXmlWriter.TestSuite(name, testCases));
    }
    return suites;
  }

  private long countChecks(Status status) {
    return checks.stream().filter(check -> check.getStatus() == status).count();
  }
}
