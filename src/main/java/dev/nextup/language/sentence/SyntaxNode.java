package dev.nextup.language.sentence;

import static java.util.Objects.requireNonNull;

import dev.nextup.language.diagnostic.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of a sentence's syntax tree. Words that only select a rule have no node.
 *
 * @param start the index of its first word
 * @param end the exclusive index of its last word
 * @param childSlots the slots of {@code children}, for quick lookup
 */
public record SyntaxNode(
    Label label, Words words, int start, int end, List<SyntaxNode> children, BitSet childSlots) {
  public SyntaxNode(Label label, Words words, int start, int end, List<SyntaxNode> children) {
    this(label, words, start, end, children, new BitSet());
    for (SyntaxNode child : children) {
      if (child.label instanceof Slot slot) {
        childSlots.set(slot.getIndex());
      }
    }
  }

  /** Returns the first child with {@code slot}, if any. */
  public @Nullable SyntaxNode findChild(Slot slot) {
    for (int i = hasChild(slot) ? 0 : children.size(); i < children.size(); i++) {
      if (children.get(i).label == slot) {
        return children.get(i);
      }
    }
    return null;
  }

  /** Returns the first child with {@code slot}, which the grammar guarantees. */
  public SyntaxNode getChild(Slot slot) {
    return requireNonNull(findChild(slot));
  }

  public boolean hasChild(Slot slot) {
    return childSlots.get(slot.getIndex());
  }

  public List<SyntaxNode> listChildren(Slot slot) {
    if (!hasChild(slot)) {
      return List.of();
    }
    var matches = new ArrayList<SyntaxNode>(2);
    for (SyntaxNode child : children) {
      if (child.label == slot) {
        matches.add(child);
      }
    }
    return matches;
  }

  /** Returns the nodes with {@code slot} at any depth, in order. */
  public List<SyntaxNode> listDescendants(Slot slot) {
    var matches = new ArrayList<SyntaxNode>();
    collectDescendants(slot, matches);
    return matches;
  }

  private void collectDescendants(Slot slot, List<SyntaxNode> matches) {
    for (SyntaxNode child : children) {
      if (child.label == slot) {
        matches.add(child);
      }
      child.collectDescendants(slot, matches);
    }
  }

  SyntaxNode withWords(Words other) {
    var copies = new SyntaxNode[children.size()];
    for (int i = 0; i < copies.length; i++) {
      copies[i] = children.get(i).withWords(other);
    }
    return new SyntaxNode(label, other, start, end, Arrays.asList(copies), childSlots);
  }

  /** Returns the source text. */
  public String getText() {
    return words.getText(start, end);
  }

  /** Returns the case-folded last word, which is the head of a noun phrase. */
  public String getLastWord() {
    return words.getWord(end - 1).key();
  }

  /** Returns the name that the source text spells. */
  public String getName() {
    return words.getName(start, end);
  }

  /** As {@link #getName}, but with the trailing period if the name is declared with it. */
  public String getName(DeclaredNames names) {
    return end == words.getWordCount()
            && words.hasTrailingPeriod()
            && names.isDeclared(getName() + ".")
        ? getName() + "."
        : getName();
  }

  int countWords() {
    return end - start;
  }

  /**
   * Returns the score as an undeclared name: 1 for each capitalized word, and -1 for each other.
   */
  int scoreAsNewName() {
    if (countWords() == 1 && Character.isDigit(getLastWord().charAt(0))) {
      return -1;
    }
    int score = 0;
    for (int i = start; i < end; i++) {
      score +=
          words.getWord(i).isQuoted()
                  || (words.isProper(i)
                      && (i > 0 || countWords() > 1)
                      && !(i == 0 && words.getWord(0).key().equals("the")))
              ? 1
              : -1;
    }
    return score;
  }

  /** Returns whether this is one unquoted word with no capital and no digit. */
  public boolean isPlainWord() {
    return countWords() == 1 && !isQuoted() && !words.isProper(start);
  }

  public boolean isQuoted() {
    return words.getWord(start).isQuoted();
  }

  public Location getLocation() {
    return start == end ? Location.STATEMENT : words.getLocation(start, end);
  }
}
