package dev.nextup.language.ast;

import java.util.List;

/** What a name refers to. Name resolution replaces {@link #ITEM} and {@link #SUBJECT}. */
public enum SymbolKind {
  JOB("job"),
  PERSON("person"),
  MODEL("model"),
  DEVICE("device"),
  ITEM("model or device"),
  SUBJECT("job, person or device");

  /** The kinds that a declared symbol can have. */
  public static final List<SymbolKind> CONCRETE = List.of(JOB, PERSON, MODEL, DEVICE);

  private final String noun;

  SymbolKind(String noun) {
    this.noun = noun;
  }

  public String getNoun() {
    return noun;
  }

  /** Returns whether a name of this kind may refer to a symbol of kind {@code other}. */
  public boolean includesKind(SymbolKind other) {
    return this == other
        || this == SUBJECT
        || (this == ITEM && (other == MODEL || other == DEVICE));
  }
}
