package dev.nextup.language.ast;

/** The Gherkin keyword of a step, with And and But resolved to the keyword that they continue. */
public enum StepKeyword {
  NONE,
  GIVEN,
  WHEN,
  THEN,
  /** And or But after Then. Unlike Then itself, it may introduce an event. */
  THEN_CONTINUATION,
  /** And or But outside Gherkin, where lines are parsed one by one. Execution resolves it. */
  CONTINUATION;

  /** Returns the keyword of an And or But step that follows a step with this keyword. */
  public StepKeyword toContinuation() {
    return this == THEN ? THEN_CONTINUATION : this;
  }

  /** Returns the word that gives a line this keyword; empty for {@link #NONE}. */
  public String getEnglishWord() {
    return switch (this) {
      case NONE -> "";
      case GIVEN -> "Given";
      case WHEN -> "When";
      case THEN -> "Then";
      case THEN_CONTINUATION, CONTINUATION -> "And";
    };
  }

  public boolean isOutcome() {
    return this == THEN || this == THEN_CONTINUATION;
  }
}
