package dev.nextup.repl;

import dev.nextup.interpreter.StepResult;
import dev.nextup.interpreter.resolver.ScenarioContext;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.report.JsonTrace;
import dev.nextup.text.TerminalWriter;
import java.util.List;
import java.util.function.Consumer;

/** The output format of the REPL. Each input line results in exactly one {@code write} call. */
public interface ReplOutput {
  /** Returns text output. A terminal already shows each statement, so it need not be echoed. */
  static ReplOutput ofText(TerminalWriter out, TerminalWriter err, boolean echoesStatements) {
    return new TextReplOutput(out, err, echoesStatements);
  }

  /** Returns output of one JSON object for each input line. */
  static ReplOutput ofJson(TerminalWriter out) {
    return new JsonReplOutput(new JsonTrace(out));
  }

  void writeBlank(SourceRange line);

  void writeTitle(SourceRange line);

  void writeStep(Step step, StepResult result, ScenarioContext context);

  /** Reports a colon command that succeeded. */
  void writeCommandResult(int line, List<String> message);

  /** Reports a {@code :load}. Text output also writes the file's {@code trace}. */
  void writeLoadResult(int line, String message, Consumer<ReplOutput> trace);

  /**
   * Reports a colon command or an input line that failed, with the diagnostics of a loaded file.
   */
  void writeError(int line, InvalidInputException error, List<Diagnostic> diagnostics);

  /** Called after the last result of a statement line. */
  default void endStep() {}

  void flush();
}
