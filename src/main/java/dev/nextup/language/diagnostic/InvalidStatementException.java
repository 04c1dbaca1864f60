package dev.nextup.language.diagnostic;

import dev.nextup.io.InvalidInputException;
import dev.nextup.rules.Limit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An error in a statement, at a location within it. */
public final class InvalidStatementException extends InvalidInputException {
  private static final long serialVersionUID = 1;

  private final ErrorCode code;
  private final transient Location location;
  private final @Nullable String replacement;

  public InvalidStatementException(ErrorCode code, Location location, String problem, String hint) {
    this(code, location, problem, hint, null);
  }

  /** Creates an error that is fixed by writing {@code replacement} at {@code location}. */
  public InvalidStatementException(
      ErrorCode code,
      Location location,
      String problem,
      String hint,
      @Nullable String replacement) {
    super(problem, hint);
    this.code = code;
    this.location = location;
    this.replacement = replacement;
  }

  /** Returns the error for a statement in which {@code subject} exceeds {@code limit}. */
  public static InvalidStatementException createLimitError(
      Limit limit, String subject, Location location, String hint) {
    return new InvalidStatementException(
        ErrorCode.LIMIT_EXCEEDED, location, limit.formatError(subject), hint);
  }

  public ErrorCode getCode() {
    return code;
  }

  public Diagnostic toDiagnostic(SourceRange statementRange) {
    SourceRange range = location.resolveRange(statementRange);
    return new Diagnostic(
        code,
        range,
        getProblem(),
        getHint(),
        replacement == null ? List.of() : List.of(new Diagnostic.TextEdit(range, replacement)));
  }

  /** Returns this error at an absolute location, for text that was parsed from {@code range}. */
  public InvalidStatementException withAbsoluteLocation(SourceRange range) {
    return new InvalidStatementException(
        code, location.resolveRange(range), getProblem(), getHint(), replacement);
  }
}
