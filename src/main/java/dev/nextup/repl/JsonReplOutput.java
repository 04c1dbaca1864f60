package dev.nextup.repl;

import dev.nextup.interpreter.StepResult;
import dev.nextup.interpreter.resolver.ScenarioContext;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.report.DiagnosticPrinter;
import dev.nextup.report.JsonTrace;
import dev.nextup.text.TerminalWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes exactly one JSON object for each input line. */
final class JsonReplOutput implements ReplOutput {
  private final JsonTrace trace;

  /** The sentence whose results are being collected, and the deferred writes of those results. */
  private StepResult.@Nullable Expanded sentence;

  private final List<Runnable> statementWrites = new ArrayList<>();

  JsonReplOutput(JsonTrace trace) {
    this.trace = trace;
  }

  @Override
  public void writeStep(Step step, StepResult result, ScenarioContext context) {
    if (result instanceof StepResult.Expanded expanded) {
      sentence = expanded;
      statementWrites.clear();
    } else if (sentence != null
        && !(result instanceof StepResult.Invalid || result instanceof StepResult.NotExecuted)) {
      statementWrites.add(() -> trace.writeStep(step, result, context.timeStyle()));
    } else {
      sentence = null;
      trace.writeStep(step, result, context.timeStyle());
    }
  }

  @Override
  public void endStep() {
    if (sentence != null) {
      trace.writeSentence(sentence, statementWrites);
      sentence = null;
    }
  }

  @Override
  public void writeBlank(SourceRange line) {
    trace.writeObject(line.line(), "blank", json -> {});
  }

  @Override
  public void writeTitle(SourceRange line) {
    trace.writeTitle(line, LineKind.parseTitle(line));
  }

  @Override
  public void writeCommandResult(int line, List<String> message) {
    trace.writeObject(
        line, "command", json -> json.writeStringField("message", String.join("\n", message)));
  }

  @Override
  public void writeLoadResult(int line, String message, Consumer<ReplOutput> unusedTrace) {
    writeCommandResult(line, List.of(message));
  }

  @Override
  public void writeError(int line, InvalidInputException error, List<Diagnostic> diagnostics) {
    String details =
        TerminalWriter.captureOutput(out -> DiagnosticPrinter.printDiagnostics(out, diagnostics));
    trace.writeObject(
        line,
        "error",
        json -> {
          json.writeStringField("error", error.getProblem());
          json.writeStringField("hint", details + error.getHint());
        });
  }

  @Override
  public void flush() {
    trace.flush();
  }
}
