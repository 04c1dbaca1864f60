package dev.nextup.report;

import dev.nextup.driver.Command;
import dev.nextup.interpreter.ExpectationFailure;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.interpreter.StepResult;
import dev.nextup.interpreter.expectation.Mismatch;
import dev.nextup.interpreter.history.HistoryEntry;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Expectation.StateList;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.printer.Printer;
import dev.nextup.model.Interleaving;
import dev.nextup.report.TraceRow.Detail;
import dev.nextup.text.Messages;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.util.ArrayList;
import java.util.List;

/** Explains a failed expectation: expected, actual, and the event and rule that caused it. */
public final class FailurePrinter {
  public static final String NO_EXPECTATION_MESSAGE =
      "this scenario checks nothing: add an expectation of its own";

  private static final int LABEL_WIDTH = "expected: ".length();
  private static final int ENTRIES_BEFORE_DIFFERENCE = 3;
  private static final int MAX_ORDERS = 5;

  private FailurePrinter() {}

  /** Returns the labeled lines of the explanation. */
  public static List<Detail> explainFailure(StepResult.Failed failed, EffectFormatter formatter) {
    return switch (failed.failure()) {
      case ExpectationFailure.UnknownName(Diagnostic diagnostic) ->
          List.of(
              new Detail("problem", diagnostic.message()), new Detail("hint", diagnostic.hint()));
      case ExpectationFailure.Differs(
              Mismatch mismatch,
              List<HistoryEntry> causes,
              List<Interleaving> orders) -> {
        List<Detail> details = explainMismatch(failed.expectation(), mismatch, formatter.printer());
        for (Interleaving order :
            orders.subList(Math.max(0, orders.size() - MAX_ORDERS), orders.size())) {
          details.add(new Detail("order", "the race on " + formatter.formatOrder(order)));
        }
        causes.forEach(cause -> details.add(new Detail("because", formatCause(cause, formatter))));
        yield details;
      }
      case ExpectationFailure.SystemDiffers differs -> {
        List<Detail> details =
            explainMismatch(failed.expectation(), differs.mismatch(), formatter.printer());
        details.addAll(SystemExplainer.explainDivergence(differs.divergence(), formatter));
        if (differs.followsRules()) {
          details.add(new Detail("rules", "all that the system reported so far follows the rules"));
        }
        differs
            .causes()
            .forEach(cause -> details.add(new Detail("because", formatCause(cause, formatter))));
        yield details;
      }
    };
  }

  private static List<Detail> explainMismatch(
      Expectation expected, Mismatch mismatch, Printer printer) {
    var details = new ArrayList<Detail>();
    int skippedCount =
        mismatch.firstDifference() > 2 * ENTRIES_BEFORE_DIFFERENCE
            ? mismatch.firstDifference() - ENTRIES_BEFORE_DIFFERENCE
            : 0;
    if (skippedCount > 0) {
      details.add(
          new Detail("from", "entry " + (skippedCount + 1) + " on; the lists agree before it"));
    }
    details.add(
        new Detail("expected", printer.printCondition(skipEntries(expected, skippedCount))));
    String actual = printer.printCondition(skipEntries(mismatch.actual(), skippedCount));
    details.add(
        new Detail(
            "actual",
            mismatch.isTruncated() ? actual.replaceFirst(" … and \\d+ more$", "") + " …" : actual));
    return details;
  }

  private static Expectation skipEntries(Expectation expectation, int count) {
    return expectation instanceof StateList list
        ? new StateList(
            list.kind(), list.model(), list.entries().subList(count, list.entries().size()))
        : expectation;
  }

  private static String formatCause(HistoryEntry cause, EffectFormatter formatter) {
    Command command = cause.command();
    String trigger =
        command == null
            ? "at " + formatter.formatTime(cause.time())
            : formatter.printer().printCommand(command);
    return "line "
        + cause.line()
        + ", "
        + trigger
        + ": "
        + formatter.formatHistoryEntry(cause)
        + " ("
        + cause.rule()
        + ")";
  }

  static void printDetails(TerminalWriter out, List<Detail> details, int indent) {
    for (Detail detail : details) {
      out.printSpaces(indent);
      if (!detail.label().isEmpty()) {
        out.print(Style.FAINT, detail.label() + ":")
            .printSpaces(LABEL_WIDTH - detail.label().length() - 1);
      }
      out.println(detail.text());
    }
  }

  /** Prints the source line of {@code failed}, and then the explanation. */
  public static void printFailure(
      TerminalWriter out, StepResult.Failed failed, EffectFormatter formatter) {
    SourceRange range =
        failed.failure() instanceof ExpectationFailure.UnknownName(Diagnostic diagnostic)
            ? diagnostic.range()
            : failed.range();
    out.printSpaces(2)
        .print(Style.BOLD, DiagnosticPrinter.formatPosition(range) + ": ")
        .println("this does not hold");
    DiagnosticPrinter.printExcerpt(out, range, "    ");
    printDetails(out, explainFailure(failed, formatter), 4);
  }

  /** Prints the source line of {@code step}, and why a real system did not execute it. */
  public static void printFailure(
      TerminalWriter out, StepResult.NotExecuted step, EffectFormatter formatter) {
    out.printSpaces(2)
        .print(Style.BOLD, DiagnosticPrinter.formatPosition(step.range()) + ": ")
        .println(SystemExplainer.formatProblem(step));
    DiagnosticPrinter.printExcerpt(out, step.range(), "    ");
    printDetails(out, SystemExplainer.listDetails(step, formatter), 4);
  }

  /** Prints why {@code result} did not pass, without its diagnostics. */
  public static void printResult(TerminalWriter out, ScenarioResult result, StatementForm form) {
    switch (result.status()) {
      case PASSED -> {}
      case NO_EXPECTATION -> out.printSpaces(2).println(NO_EXPECTATION_MESSAGE);
      case UNSUPPORTED ->
          out.printSpaces(2)
              .println(SystemExplainer.formatMissingCapabilities(result.missingCapabilities()));
      case INVALID ->
          out.printSpaces(2)
              .println("this scenario was not checked, because of an error in its file");
      case FAILED -> {
        var formatter = new EffectFormatter(result.context().timeStyle(), form);
        result.failures().forEach(failed -> printFailure(out, failed, formatter));
        int omittedCount = result.failureCount() - result.failures().size();
        if (omittedCount > 0) {
          out.printSpaces(2)
              .println("… and " + Messages.formatCount(omittedCount, "more failed expectation"));
        }
        if (result.systemFailure() != null) {
          printFailure(out, result.systemFailure(), formatter);
        }
        SystemExplainer.describeRun(result.runNumber())
            .forEach(note -> out.printSpaces(2).println(note));
      }
    }
  }
}
