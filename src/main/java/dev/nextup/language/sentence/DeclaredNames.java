package dev.nextup.language.sentence;

import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.SymbolKind;
import org.jspecify.annotations.Nullable;

/** The names that a scenario has declared so far. Any of them can be written without quotes. */
public interface DeclaredNames {
  DeclaredNames NONE = name -> null;

  /** Returns the kind of the symbol {@code name}, or null if it is not declared. */
  @Nullable SymbolKind findKind(String name);

  /** Returns whether a declared name of several words starts with {@code foldedWord}. */
  default boolean startsLongName(String foldedWord) {
    return false;
  }

  /** Returns the model if there is exactly one. */
  default @Nullable String findOnlyModel() {
    return null;
  }

  /** Returns whether {@code name} is declared as a symbol of its kind. */
  default boolean isDeclaredAs(Name name) {
    SymbolKind kind = findKind(name.text());
    return kind != null && name.kind().includesKind(kind);
  }

  default boolean isDeclared(String name) {
    return findKind(name) != null;
  }
}
