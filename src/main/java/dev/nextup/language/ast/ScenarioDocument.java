package dev.nextup.language.ast;

import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.rules.Limit;
import java.util.List;

/**
 * The scenarios of one file.
 *
 * @param form the statement form to print for this kind of file
 * @param diagnostics the errors in the file's structure; a step holds its own syntax error
 * @param phrases the valid lines of the phrase file that applies to this file
 */
public record ScenarioDocument(
    String file,
    String text,
    StatementForm form,
    List<Scenario> scenarios,
    List<Diagnostic> diagnostics,
    List<SourceRange> phrases) {
  public ScenarioDocument(
      String file,
      String text,
      StatementForm form,
      List<Scenario> scenarios,
      List<Diagnostic> diagnostics) {
    this(file, text, form, scenarios, diagnostics, List.of());
  }

  /** Returns the error for a file that exceeds {@link Limit#STATEMENTS} at {@code range}. */
  public static Diagnostic createStatementLimitError(SourceRange range) {
    return new Diagnostic(
        ErrorCode.LIMIT_EXCEEDED,
        range,
        Limit.STATEMENTS.formatError("this file"),
        "background lines count again for each scenario, and lines after a race for each order;"
            + " split the file");
  }
}
