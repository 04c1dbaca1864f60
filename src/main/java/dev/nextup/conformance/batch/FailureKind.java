package dev.nextup.conformance.batch;

/** The ways in which an implementation can fail a case. */
enum FailureKind {
  MISMATCH("differs from the rules", ""),
  NULL_ARRAY(
      "responds with null for []",
      "initialize each list as empty, not null or nil; in Go that is []T{}, not var list []T"),
  SCHEMA_VIOLATION(
      "responds in an invalid format",
      "nextup eval shows the format; standard output is for responses, so log to standard error"),
  ERROR_RESPONSE("responds to a valid case with an error", ""),
  INVALID_JSON(
      "printed invalid JSON",
      "print each response as one line of JSON, and banners and logs to standard error"),
  EARLY_EXIT("exited without a response", "it must respond to every line, until its input ends"),
  NONZERO_EXIT("exited with an error", "it must exit with code 0 when its input ends"),
  EXTRA_OUTPUT(
      "printed more than one line for a case",
      "print one line for each case, and anything else to standard error"),
  LINE_TOO_LONG(
      "exceeded the limit on line length", "print one line for each case, ending with a newline"),
  MISSING_NEWLINE(
      "does not end its response with a newline", "print a newline after each response, and flush"),
  MISSING_FLUSH(
      "does not flush its responses",
      "flush standard output after each response, and read one line at a time, not all the input"),
  TIMEOUT(
      "timed out",
      "look for an infinite loop, or a missing flush or newline after the response;"
          + " if it is only slow, raise --timeout");

  final String problem;
  final String hint;

  FailureKind(String predicate, String hint) {
    problem = "the implementation " + predicate;
    this.hint = hint;
  }

  /** Returns whether a response was received, so that the next line is the next response. */
  boolean hasResponse() {
    return this == MISMATCH
        || this == NULL_ARRAY
        || this == SCHEMA_VIOLATION
        || this == ERROR_RESPONSE;
  }

  /** Returns whether the failure belongs to one case and is detected without a timeout. */
  boolean isShrinkable() {
    return hasResponse() || this == INVALID_JSON || this == EARLY_EXIT;
  }
}
