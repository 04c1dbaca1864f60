package dev.nextup.language.diagnostic;

import dev.nextup.language.diagnostic.Diagnostic.Severity;

/** The category of a {@link Diagnostic}. */
public enum ErrorCode {
  SYNTAX,
  NEGATED,
  HEDGED,
  CONDITIONAL,
  NOT_MODELLED,
  AMBIGUOUS,
  UNRESOLVED_REFERENCE,
  /** A reading of a sentence that omits words which its context does not supply. */
  INAPPLICABLE,
  INVALID_PHRASE,
  INVALID_VALUE,
  INVALID_TABLE,
  FEATURE_STRUCTURE,
  WRONG_KEYWORD,
  UNKNOWN_NAME,
  NAME_CONFLICT,
  TIME_ORDER,
  STATEMENT_ORDER,
  UNUSED_ENGINE,
  LIMIT_EXCEEDED;

  final Severity severity = Severity.ERROR;
}
