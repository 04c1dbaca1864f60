package dev.nextup.report;

import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.interpreter.StepResult;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.printer.Printer;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineResult;
import dev.nextup.report.TraceRow.Detail;
import dev.nextup.rules.Rule;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Prints a trace in four columns: time, statement, rule and effect. */
public final class TextTrace {
  /** A wider statement is printed on a separate line. */
  private static final int MAX_STATEMENT_WIDTH = 44;

  private static final String INDENT = "  ";
  private static final int RULE_WIDTH = "H10  ".length();

  /** Column widths are measured on the first n steps, and then on every nth step. */
  private static final int SAMPLE_INTERVAL = 997;

  private final TerminalWriter out;
  private final EffectFormatter formatter;
  private final TraceRowBuilder rowBuilder;
  private int timeWidth;
  private int statementWidth;

  /** Creates a trace with fixed column widths. A {@code statementWidth} of 0 omits that column. */
  public TextTrace(
      TerminalWriter out, EffectFormatter formatter, int timeWidth, int statementWidth) {
    this.out = out;
    this.formatter = formatter;
    this.timeWidth = timeWidth;
    this.statementWidth = statementWidth;
    rowBuilder = new TraceRowBuilder(formatter);
  }

  /** Prints the title, the settings and the recorded steps of {@code result}. */
  public static void printScenario(TerminalWriter out, ScenarioResult result, StatementForm form) {
    var trace = new TextTrace(out, new EffectFormatter(result.context().timeStyle(), form), 3, 1);
    List<StepResult> steps = result.steps();
    int sentenceLine = 0;
    for (int i = 0; i < steps.size(); i++) {
      sentenceLine =
          steps.get(i) instanceof StepResult.Expanded expanded ? expanded.line() : sentenceLine;
      if (i < SAMPLE_INTERVAL || i % SAMPLE_INTERVAL == 0 || i == steps.size() - 1) {
        trace.widenColumns(steps.get(i), steps.get(i).line() == sentenceLine);
      }
    }
    out.print(Style.BOLD, result.scenario().title()).println();
    if (!result.context().engines().isEmpty()) {
      out.print(Style.FAINT, trace.formatter.formatSettings(result.context())).println();
    }
    out.println();
    steps.forEach(trace::printStep);
    if (result.status() == ScenarioResult.Status.FAILED) {
      SystemExplainer.describeRun(result.runNumber()).forEach(out::println);
    }
  }

  private void widenColumns(StepResult step, boolean isInSentence) {
    LongStream.concat(
            LongStream.of(step.time()),
            step.dueEffects().stream().limit(SAMPLE_INTERVAL).mapToLong(Effect::time))
        .forEach(time -> timeWidth = Math.max(timeWidth, formatter.formatTime(time).length() + 1));
    for (EngineResult result : step.results()) {
      int width =
          TerminalWriter.measureWidth(
              isInSentence
                  ? INDENT + Printer.SHORT.printCommand(result.command())
                  : getIndent(step) + formatter.printer().printCommand(result.command()));
      statementWidth =
          width > MAX_STATEMENT_WIDTH ? statementWidth : Math.max(statementWidth, width);
    }
  }

  public void printStep(StepResult step) {
    if (TraceRowBuilder.hasValidEffects(step)) {
      for (Effect effect : step.dueEffects()) {
        printRow(rowBuilder.buildDueRow(step, effect), "");
      }
    }
    TraceRow stepRow = rowBuilder.buildStepRow(step);
    if (stepRow != null) {
      printRow(stepRow, rowBuilder.isInSentence(step) ? INDENT : "");
    }
    for (int i = 0; i < step.results().size(); i++) {
      printRow(rowBuilder.buildEventRow(step, i), getIndent(step));
    }
  }

  private String getIndent(StepResult step) {
    return step instanceof StepResult.Raced || rowBuilder.isInSentence(step) ? INDENT : "";
  }

  private void printRow(TraceRow row, String indent) {
    int margin = timeWidth + 2 + indent.length();
    switch (row.kind()) {
      case DUE, ACCEPTED, REJECTED ->
          printEffectRow(
              row, statementWidth == 0 && indent.isEmpty() ? "" : indent + row.statement());
      case WAIT -> {
        printTime(formatter.formatTime(row.time())).println(indent + row.statement());
        row.details().forEach(this::printNote);
      }
      case RACE -> {
        printTime(formatter.formatTime(row.time()))
            .println(row.statement() + ": " + row.details().getFirst().text());
        row.details().stream().skip(1).forEach(this::printNote);
      }
      case SENTENCE -> out.printSpaces(margin).print(Style.BOLD, row.statement()).println();
      case SETTING -> out.printSpaces(margin).println(row.statement());
      case PASSED -> out.printSpaces(margin).print(Style.GREEN, "✓ " + row.statement()).println();
      case FAILED -> {
        out.printSpaces(margin).print(Style.RED, "✗ " + row.statement()).println();
        FailurePrinter.printDetails(out, row.details(), margin + 2);
      }
      case SHOW ->
          row.details()
              .forEach(
                  detail ->
                      out.printSpaces(margin)
                          .print(
                              detail.text().startsWith("#") ? Style.FAINT : Style.CYAN,
                              detail.text())
                          .println());
      case WHY -> {
        out.printSpaces(margin).print(Style.BOLD, row.statement() + ":").println();
        for (Detail detail : row.details()) {
          out.printSpaces(margin + 2);
          printTime(detail.label());
          printRule(detail.rule()).println(detail.text());
        }
      }
    }
  }

  private void printEffectRow(TraceRow row, String statement) {
    boolean isFirst = true;
    for (Detail detail : row.details()) {
      Rule rule = detail.rule();
      if (!detail.label().isEmpty()) {
        printNote(detail);
        continue;
      }
      printTime(isFirst ? formatter.formatTime(row.time()) : "");
      printStatement(isFirst ? statement : "");
      printRule(rule)
          .print(row.kind() == TraceRow.Kind.REJECTED ? Style.YELLOW : Style.PLAIN, detail.text())
          .println();
      isFirst = false;
    }
  }

  private void printNote(Detail detail) {
    out.printSpaces(timeWidth + 2).print(Style.YELLOW, detail.formatWithLabel()).println();
  }

  private void printStatement(String statement) {
    if (statementWidth == 0 && statement.isEmpty()) {
      return;
    }
    int width = TerminalWriter.measureWidth(statement);
    out.print(statement);
    if (width > MAX_STATEMENT_WIDTH) {
      out.println().printSpaces(timeWidth + 2);
      width = 0;
    }
    out.printSpaces(statementWidth - width).printSpaces(2);
  }

  private TerminalWriter printTime(String time) {
    return out.printSpaces(timeWidth - time.length()).print(Style.FAINT, time).printSpaces(2);
  }

  private TerminalWriter printRule(@Nullable Rule rule) {
    return rule == null
        ? out.printSpaces(RULE_WIDTH)
        : out.print(Style.CYAN, rule.name()).printSpaces(RULE_WIDTH - rule.name().length());
  }
}
