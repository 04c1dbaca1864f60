package dev.nextup.language.sentence;

/**
 * The label of a {@link SyntaxNode}. Each constant is named after a rule of the sentence grammar.
 */
public sealed interface Label permits ClauseKind, Slot, Reason {
  String name();
}
