package dev.nextup.conformance.batch;

import dev.nextup.conformance.conversion.ScenarioCases;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.report.FailurePrinter;
import dev.nextup.report.JunitXmlWriter;
import dev.nextup.report.JunitXmlWriter.Status;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.util.Optional;

/** The status of one scenario. It is pending until all responses to its cases have been checked. */
final class ScenarioCheck {
  final ScenarioCases cases;
  private final String file;
  private final Scenario scenario;
  private Status status = Status.SKIPPED;
  private String details = "the implementation failed before all of its cases were sent";
  private boolean isPending = true;

  ScenarioCheck(ScenarioDocument document, ScenarioResult result, ScenarioCases cases) {
    this.cases = cases;
    file = document.file();
    scenario = result.scenario();
    if (result.status() == ScenarioResult.Status.INVALID) {
      setStatus(Status.ERROR, "its file has an error");
      return;
    }
    cases.findUnsupportedReason().ifPresent(reason -> setStatus(Status.SKIPPED, reason));
    if (isPending && result.status() == ScenarioResult.Status.FAILED) {
      String failures =
          TerminalWriter.captureOutput(
              out -> FailurePrinter.printResult(out, result, document.form()));
      setStatus(Status.FAILED, "the rules themselves fail this scenario\n" + failures);
    }
  }

  boolean isPending() {
    return isPending;
  }

  Status getStatus() {
    return status;
  }

  void recordFailure(CaseFailure failure) {
    String difference = failure.diagnoseRule().difference();
    setStatus(
        Status.FAILED,
        failure.kind() == FailureKind.MISMATCH
            ? difference
            : failure.kind().problem + ": " + difference);
  }

  /**
   * Records that all responses matched. The scenario passes only if every expectation was
   * observable.
   */
  void recordMatch() {
    Optional<String> reason = cases.findUnobservedReason();
    setStatus(reason.isPresent() ? Status.SKIPPED : Status.PASSED, reason.orElse(""));
  }

  private void setStatus(Status newStatus, String newDetails) {
    status = newStatus;
    details = newDetails;
    isPending = false;
  }

  void printStatus(TerminalWriter out) {
    String selector = file + ":" + scenario.range().line();
    if (status == Status.FAILED) {
      out.print(Style.RED, "FAILED ")
          .print(Style.BOLD, selector)
          .printSpaces(2)
          .println(scenario.title());
      details.lines().forEach(line -> out.printSpaces(2).println(line));
    } else if (status != Status.PASSED) {
      out.print(Style.YELLOW, "not checked ")
          .print(selector)
          .printSpaces(2)
          .print(scenario.title());
      out.print(Style.FAINT, " (" + details + ")").println();
    }
  }

  JunitXmlWriter.TestCase toJunitCase() {
    return new JunitXmlWriter.TestCase(scenario.formatTitleWithValues(), status, details);
  }
}
