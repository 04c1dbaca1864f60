package dev.nextup.language.ast;

import dev.nextup.language.diagnostic.Location;
import dev.nextup.text.Names;

/** An occurrence of the name of a job, person, model or device. */
public record Name(SymbolKind kind, String text, Location location) {
  /** Creates a name with no source location. */
  public Name(SymbolKind kind, String text) {
    this(kind, text, Location.STATEMENT);
  }

  /** Returns the name as a statement spells it, quoted if necessary. */
  @Override
  public String toString() {
    return Names.formatName(text);
  }
}
