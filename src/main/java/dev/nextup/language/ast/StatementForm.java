package dev.nextup.language.ast;

/** The two forms of a statement. */
public enum StatementForm {
  /** {@code submit a} */
  SHORT,
  /** {@code job a is submitted} */
  SENTENCE
}
