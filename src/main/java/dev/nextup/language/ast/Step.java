package dev.nextup.language.ast;

import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.diagnostic.SourceRange;

/**
 * A statement, its source range without any keyword, and that keyword.
 *
 * @param isGenerated whether the statement is one of those that the text of {@code range} expands
 *     to
 */
public record Step(
    SourceRange range, Statement statement, StepKeyword keyword, boolean isGenerated) {
  public Step(SourceRange range, Statement statement, StepKeyword keyword) {
    this(range, statement, keyword, false);
  }

  public Step(SourceRange range, Statement statement) {
    this(range, statement, StepKeyword.NONE);
  }

  /** Returns a step that is invalid because of its context, not its own text. */
  public static Step createInvalid(ErrorCode code, SourceRange range, String problem, String hint) {
    return new Step(
        range,
        new Statement.Invalid(
            new InvalidStatementException(code, Location.STATEMENT, problem, hint)));
  }

  /** Returns whether this step only verifies a state that a Given step has set up. */
  public boolean isArranged() {
    return isGenerated && keyword == StepKeyword.GIVEN;
  }

  /** Returns the range of {@code location}. A generated statement has only that of its source. */
  public SourceRange resolveLocation(Location location) {
    return isGenerated ? range : location.resolveRange(range);
  }

  /** Returns the diagnostic for an {@code error} in this step's statement. */
  public Diagnostic createDiagnostic(InvalidStatementException error) {
    return isGenerated
        ? new Diagnostic(error.getCode(), range, error.getProblem(), error.getHint())
        : error.toDiagnostic(range);
  }
}
