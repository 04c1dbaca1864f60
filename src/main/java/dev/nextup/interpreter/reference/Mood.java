package dev.nextup.interpreter.reference;

import dev.nextup.language.ast.StepKeyword;

/** The function of a clause, which its keyword and verb group determine. */
public enum Mood {
  /** Under Given: a state is set up. */
  ARRANGE,
  /** Under When, or with no keyword: an event is executed, and a state is checked. */
  ACT,
  /** Under Then, or with a modal verb. */
  CHECK,
  /** Under And after Then: as {@link #CHECK}, but an event-only clause is executed. */
  CHECK_OR_ACT;

  public static Mood of(StepKeyword keyword) {
    return switch (keyword) {
      case GIVEN -> ARRANGE;
      case NONE, WHEN, CONTINUATION -> ACT;
      case THEN -> CHECK;
      case THEN_CONTINUATION -> CHECK_OR_ACT;
    };
  }

  public boolean isCheck() {
    return this == CHECK || this == CHECK_OR_ACT;
  }
}
