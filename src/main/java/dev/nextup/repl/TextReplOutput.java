package dev.nextup.repl;

import dev.nextup.driver.EngineKind;
import dev.nextup.interpreter.StepResult;
import dev.nextup.interpreter.resolver.ScenarioContext;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.ast.Step;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.report.DiagnosticPrinter;
import dev.nextup.report.EffectFormatter;
import dev.nextup.report.TextTrace;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

final class TextReplOutput implements ReplOutput {
  private static final int STATEMENT_WIDTH = 24;

  private final TerminalWriter out;
  private final TerminalWriter err;
  private final boolean echoesStatements;

  /** The engines whose settings have been printed for the current scenario. */
  private final Set<EngineKind> printedEngines = EnumSet.noneOf(EngineKind.class);

  private final Map<TimeStyle, TextTrace> tracesByStyle = new EnumMap<>(TimeStyle.class);

  TextReplOutput(TerminalWriter out, TerminalWriter err, boolean echoesStatements) {
    this.out = out;
    this.err = err;
    this.echoesStatements = echoesStatements;
  }

  @Override
  public void writeBlank(SourceRange line) {}

  @Override
  public void writeTitle(SourceRange line) {
    printedEngines.clear();
    out.print(Style.BOLD, LineKind.parseTitle(line)).println();
  }

  @Override
  public void writeStep(Step step, StepResult result, ScenarioContext context) {
    if (result instanceof StepResult.Invalid invalid) {
      out.flush();
      DiagnosticPrinter.printDiagnostic(err, invalid.diagnostic());
      err.flush();
      return;
    }
    if (printedEngines.addAll(context.engines())
        || (step.statement() instanceof Setting && !step.isGenerated())) {
      out.print(
              Style.FAINT,
              new EffectFormatter(context.timeStyle(), StatementForm.SHORT).formatSettings(context))
          .println();
    }
    tracesByStyle.computeIfAbsent(context.timeStyle(), this::createTrace).printStep(result);
  }

  private TextTrace createTrace(TimeStyle style) {
    int timeWidth = style == TimeStyle.MINUTES ? 5 : "day 10 10:00".length();
    return new TextTrace(
        out,
        new EffectFormatter(style, StatementForm.SHORT),
        timeWidth,
        echoesStatements ? STATEMENT_WIDTH : 0);
  }

  @Override
  public void writeCommandResult(int line, List<String> message) {
    message.forEach(out::println);
  }

  @Override
  public void writeLoadResult(int line, String message, Consumer<ReplOutput> trace) {
    trace.accept(new TextReplOutput(out, err, true));
    out.println(message);
  }

  @Override
  public void writeError(int line, InvalidInputException error, List<Diagnostic> diagnostics) {
    out.flush();
    DiagnosticPrinter.printDiagnostics(err, diagnostics);
    DiagnosticPrinter.printError(err, error);
    err.flush();
  }

  @Override
  public void flush() {
    out.flush();
  }
}
