package dev.nextup.repl;

import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.Parser;
import dev.nextup.language.printer.Printer;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.text.Whitespace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Converts a .scenario or .feature file to REPL input lines. */
final class ReplFileLoader {
  private ReplFileLoader() {}

  /**
   * Returns the lines of {@code file}, and adds an error to {@code diagnostics} for each omitted
   * step.
   */
  static List<SourceRange> loadLines(String file, List<Diagnostic> diagnostics) {
    String text = ScenarioLoader.readText(file);
    ScenarioDocument document =
        ScenarioLoader.addPhrases(
            ScenarioLoader.parseDocument(file, text),
            ScenarioLoader.findPhraseFile(Path.of(file).resolveSibling(".")));
    diagnostics.addAll(document.diagnostics());
    var lines = new ArrayList<>(document.phrases());
    if (document.form() == StatementForm.SHORT) {
      Whitespace.stripByteOrderMark(text)
          .lines()
          .forEach(
              line ->
                  lines.add(
                      SourceRange.ofLine(
                          file, lines.size() - document.phrases().size() + 1, line)));
      return lines;
    }
    for (Scenario scenario : document.scenarios()) {
      lines.add(SourceRange.ofLine(file, scenario.range().line(), "scenario " + scenario.title()));
      scenario.background().forEach(step -> convertStep(step, lines, diagnostics));
      scenario.steps().forEach(step -> convertStep(step, lines, diagnostics));
    }
    return lines;
  }

  private static void convertStep(
      Step step, List<SourceRange> lines, List<Diagnostic> diagnostics) {
    SourceRange range = step.range();
    if (step.statement() instanceof Statement.Invalid(InvalidStatementException error)) {
      diagnostics.add(error.toDiagnostic(range));
      return;
    }
    String keyword = (step.keyword().getEnglishWord() + " ").stripLeading();
    if (!Parser.isStatement(range.getContent())
        || !(Parser.parseStatement(range.getContent()) instanceof Statement.Invalid)) {
      lines.add(SourceRange.ofLine(range.file(), range.line(), keyword + range.getContent()));
      return;
    }
    // Converts a data table to single-line statements.

    for (String line :
        Printer.of(
                step.statement() instanceof Expectation
                    ? StatementForm.SHORT
                    : StatementForm.SENTENCE)
            .printLines(step.statement())) {
      if (!Parser.isStatement(line)) {
        diagnostics.add(
            new Diagnostic(
                ErrorCode.INVALID_TABLE,
                range,
                "this table omits a name, which a single line cannot do",
                "fill in each job, person and device"));
        return;
      }
      lines.add(SourceRange.ofLine(range.file(), range.line(), keyword + line));
    }
  }
}
