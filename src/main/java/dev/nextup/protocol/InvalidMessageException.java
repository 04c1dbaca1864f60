package dev.nextup.protocol;

import dev.nextup.io.InvalidInputException;

/** A line that is not a valid case or response. */
public final class InvalidMessageException extends InvalidInputException {
  private static final long serialVersionUID = 1;

  /** The kinds of invalid message that have their own hint. */
  public enum Kind {
    INVALID_JSON,
    NULL_ARRAY,
    /** The message is {@code {"error":...}}. */
    ERROR_RESPONSE,
    SCHEMA_VIOLATION
  }

  public final Kind kind;

  InvalidMessageException(Kind kind, String problem) {
    super(problem, "");
    this.kind = kind;
  }
}
