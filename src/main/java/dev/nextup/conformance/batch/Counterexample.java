package dev.nextup.conformance.batch;

import static dev.nextup.conformance.ReportPrinter.printField;

import dev.nextup.conformance.ReportPrinter;
import dev.nextup.conformance.conversion.ScenarioFormatter;
import dev.nextup.conformance.diagnosis.RuleDiagnosis;
import dev.nextup.conformance.shrinker.ListMutations;
import dev.nextup.protocol.CaseJsonWriter;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.rules.Rule;
import dev.nextup.text.Messages;
import dev.nextup.text.TerminalWriter;
import java.util.List;

/**
 * A failure, the cases that reproduce it, and its report.
 *
 * @param precedingCases the cases that the same process must execute first
 */
record Counterexample(
    List<ConformanceCase> precedingCases, CaseFailure failure, Reproducibility reproducibility) {
  private static final int MAX_OUTPUT_LENGTH = 200;
  private static final int MAX_ERROR_LINES = 20;
  private static final int MAX_PRINTED_PRECEDING_CASES = 3;

  /** The result of repeating the failure in a new process. */
  enum Reproducibility {
    NOT_RETRIED,
    CONFIRMED,
    /** The failure occurs only after other cases in the same process. */
    STATE_LEAK,
    NONDETERMINISTIC
  }

  List<ConformanceCase> listCases() {
    return ListMutations.appendElement(precedingCases, failure.testCase());
  }

  Counterexample withReproducibility(Reproducibility newReproducibility) {
    return new Counterexample(precedingCases, failure, newReproducibility);
  }

  /** Prints an incorrect response to {@code out}, and a transport failure to {@code err}. */
  void printReport(TerminalWriter out, TerminalWriter err) {
    TerminalWriter writer = failure.kind().hasResponse() ? out : err;
    out.flush();
    printReport(writer);
    writer.println().flush();
  }

  void printReport(TerminalWriter out) {
    RuleDiagnosis diagnosis = failure.diagnoseRule();
    FailureKind kind = failure.kind();
    ReportPrinter.printHeading(out, formatProblem());
    printField(
        out,
        "rule",
        kind == FailureKind.MISMATCH ? ReportPrinter.formatRule(diagnosis.rule()) : "");
    printField(out, "detail", diagnosis.difference());
    printField(out, "hint", kind.hint);
    printField(out, "checked", formatReproducibility());
    // Other failures do not depend on the case.
    if (kind.hasResponse() || (kind.isShrinkable() && failure.testCase().getEventCount() > 0)) {
      printScenarios(out.println(), diagnosis.rule(), MAX_PRINTED_PRECEDING_CASES);
    }
    if (kind != FailureKind.NONZERO_EXIT) {
      printMessages(out.println(), "");
    }
    List<String> errorLines =
        Messages.listLastLines(failure.errorOutput(), MAX_ERROR_LINES, 2 * MAX_OUTPUT_LENGTH);
    if (!errorLines.isEmpty()) {
      out.println().println("End of its standard error:");
      errorLines.forEach(line -> out.printSpaces(2).println(line));
    }
  }

  /** Returns a .scenario file that passes {@code test} and reproduces the failure in conform. */
  String formatScenarioFile() {
    RuleDiagnosis diagnosis = failure.diagnoseRule();
    return TerminalWriter.captureOutput(
        out -> {
          out.println(ReportPrinter.FILE_HEADER + formatProblem() + ".");
          out.println("# Rule " + diagnosis.rule() + ": " + diagnosis.difference() + ".");
          printMessages(out, "#");
          printScenarios(out.println(), diagnosis.rule(), Integer.MAX_VALUE);
        });
  }

  private String formatProblem() {
    if (reproducibility != Reproducibility.STATE_LEAK) {
      return failure.kind().problem;
    }
    return failure.kind().hasResponse()
        ? "the implementation leaks state between cases"
        : failure.kind().problem
            + ", after "
            + Messages.formatCount(precedingCases.size(), "response");
  }

  private String formatReproducibility() {
    return switch (reproducibility) {
      case NOT_RETRIED -> "";
      case CONFIRMED ->
          "shrunk to "
              + Messages.formatCount(failure.testCase().getEventCount(), "event")
              + ", and confirmed in a new process";
      case STATE_LEAK ->
          "a new process passes this case alone, and fails it after "
              + Messages.formatCount(precedingCases.size(), "other case")
              + "; reset all state for each case";
      case NONDETERMINISTIC ->
          "its response to this case is nondeterministic;"
              + " look for hash or map order, threads, the system clock and random numbers";
    };
  }

  private void printScenarios(TerminalWriter out, Rule rule, int maxPrecedingCount) {
    int omittedCount = Math.max(0, precedingCases.size() - maxPrecedingCount);
    if (omittedCount > 0) {
      out.println(
              "# after "
                  + Messages.formatCount(omittedCount, "more case")
                  + ", which --save writes too")
          .println();
    }
    for (int i = omittedCount; i < precedingCases.size(); i++) {
      String title = "Preceding case " + (i + 1) + ", in the same process";
      ReportPrinter.printScenario(
          out, title, ScenarioFormatter.formatBatchCase(precedingCases.get(i)));
      out.println();
    }
    ReportPrinter.printScenario(
        out, ReportPrinter.formatRule(rule), ScenarioFormatter.formatBatchCase(failure.testCase()));
  }

  private void printMessages(TerminalWriter out, String prefix) {
    String actual =
        failure.kind().hasResponse()
            ? failure.output()
            : Messages.truncateText(failure.output(), MAX_OUTPUT_LENGTH);
    printField(out.print(prefix), "case", CaseJsonWriter.formatCase(failure.testCase()));
    printField(out.print(prefix), "expected", CaseJsonWriter.formatResponse(failure.testCase()));
    printField(out.print(prefix), "actual", actual.isEmpty() ? "(no output)" : actual);
  }
}
