package dev.nextup.interpreter.reference;

import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.language.sentence.Words;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tracks the kind of device that sentences call each model, as "phone" in "a Samsung phone". */
public final class ModelNouns {
  private ModelNouns() {}

  /**
   * Records the noun of {@code phrase} for {@code model}.
   *
   * @throws InvalidStatementException if the model has another noun, so that it is another model
   */
  public static void recordNoun(Clause clause, SyntaxNode phrase, String model) {
    String noun = findNoun(phrase);
    if (noun == null) {
      return;
    }
    String earlierNoun =
        clause
            .plan()
            .nounsByModel
            .getOrDefault(model, clause.scope().discourse.nounsByModel.get(model));
    if (earlierNoun != null && !earlierNoun.equals(noun)) {
      throw Scope.createAmbiguityError(
          phrase,
          "the model " + Messages.quoteText(model) + " is a " + earlierNoun + ", not a " + noun,
          "for another model, put its whole name in quotes, such as "
              + Names.quoteName("Acme " + noun));
    }
    clause.plan().nounsByModel.put(model, noun);
  }

  /**
   * Returns the model that "the laptop" denotes, or null if another model could have that noun too.
   */
  static @Nullable String findModel(Scope scope, SyntaxNode phrase) {
    String noun = findNoun(phrase);
    if (noun == null || scope.discourse.nounsByModel.size() < scope.getModels().size()) {
      return null;
    }
    List<String> models =
        scope.discourse.nounsByModel.entrySet().stream()
            .filter(entry -> entry.getValue().equals(noun))
            .map(Map.Entry::getKey)
            .toList();
    return models.size() == 1 ? models.getFirst() : null;
  }

  /** Returns null for a general noun, such as "device" or "copy". */
  private static @Nullable String findNoun(SyntaxNode phrase) {
    SyntaxNode node = phrase.findChild(Slot.ITEM_NOUN);
    if (node == null) {
      return null;
    }
    String noun = Words.toSingular(node.getLastWord());
    return node.hasChild(Slot.SPECIFIC_NOUN) || noun.equals("phone") || noun.equals("book")
        ? noun
        : null;
  }
}
