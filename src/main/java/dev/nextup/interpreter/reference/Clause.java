package dev.nextup.interpreter.reference;

import static java.util.Objects.requireNonNullElse;

import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.sentence.Label;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.language.sentence.ValueParser;
import dev.nextup.text.Messages;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One parse of a clause, and its planning context.
 *
 * @param plan its plan so far
 * @param previous the plan of the previous clause of the same sentence
 */
public record Clause(SyntaxNode node, Scope scope, Plan plan, @Nullable Plan previous) {
  public Clause(SyntaxNode node, Scope scope, Mood mood, @Nullable Plan previous) {
    this(node, scope, new Plan(node, mood), previous);
  }

  public boolean hasSlot(Slot slot) {
    return node.hasChild(slot);
  }

  public boolean isArranged() {
    return plan.isArranged();
  }

  /** Returns false if the clause has one negative word, such as "not", "no" or "nobody". */
  public boolean isPositive() {
    int negativeCount = 0;
    for (SyntaxNode child : node.children()) {
      negativeCount += isNegative(child) ? 1 : 0;
    }
    if (hasSlot(Slot.NEGATION)
        && hasSlot(Slot.FLOATING_QUANTIFIER)
        && node.getChild(Slot.NEGATION).start() < node.getChild(Slot.FLOATING_QUANTIFIER).start()) {
      throw Scope.createAmbiguityError(
          node,
          "this sentence has two readings: that none is so, and that not all are",
          "write a step for each");
    }
    if (negativeCount > 1) {
      throw new InvalidStatementException(
          ErrorCode.NEGATED,
          node.getLocation(),
          "this sentence is negated twice",
          "write it with at most one negative word");
    }
    return negativeCount == 0;
  }

  private boolean isNegative(SyntaxNode child) {
    if (child.hasChild(Slot.NOBODY) && child.getLastWord().startsWith("any")) {
      if (!hasSlot(Slot.NEGATION)) {
        throw Scope.createUnsupportedError(child, "name the person");
      }
      return false;
    }
    Label label = child.label();
    return label == Slot.NEGATION
        || label == Slot.ZERO
        || label == Slot.LOSING
        || label == Slot.REMOVED
        || label == Slot.ABSENT
        || label == Slot.GONE
        || label == Slot.LEAVING_QUEUE
        || label == Slot.UNAVAILABLE
        || label == Slot.NOTHING
        || child.hasChild(Slot.NOBODY)
        || child.hasChild(Slot.NO_JOB)
        || (label == Slot.ITEM && child.hasChild(Slot.ZERO));
  }

  /** Rejects "not" in a clause whose statement has no negated form. */
  public void requireNoNegation() {
    SyntaxNode negation = node.findChild(Slot.NEGATION);
    if (negation != null) {
      throw new InvalidStatementException(
          ErrorCode.NEGATED,
          negation.getLocation(),
          "this sentence is negated, and says only what is not the case",
          "state what is the case instead");
    }
  }

  /** Returns the subjects of the previous clause, if they are of {@code kind}. */
  public List<String> getOmittedSubjects(Slot kind) {
    if (previous == null || previous.subjectKind != kind) {
      throw new InvalidStatementException(
          ErrorCode.INAPPLICABLE,
          node.getLocation(),
          Messages.quoteText(node.getText()) + " has no subject",
          "start with who or what it is about");
    }
    return previous.subjects;
  }

  /** Records {@code names} as the subject if the clause starts with {@code phrase}. */
  void recordSubjects(SyntaxNode phrase, Slot kind, List<String> names) {
    if (plan.subjectKind == null && phrase.start() <= node.children().getFirst().end()) {
      plan.subjectKind = kind;
      plan.subjects = names;
    }
  }

  /**
   * Returns " priority N" if {@code parent} or the clause specifies a priority, and otherwise "".
   */
  public String formatPriority(SyntaxNode parent) {
    for (SyntaxNode candidate : List.of(parent, node)) {
      SyntaxNode priority =
          candidate.findChild(
              candidate.hasChild(Slot.PRIORITY) ? Slot.PRIORITY : Slot.PREFIX_PRIORITY);
      if (priority != null) {
        return " priority " + ValueParser.parseQuantity(priority);
      }
    }
    return "";
  }

  /**
   * Returns the 1-based position that the clause specifies, in a list of {@code length} entries.
   */
  public int parsePosition(int length) {
    SyntaxNode position = node.findChild(Slot.POSITION);
    SyntaxNode rank =
        position != null ? position : requireNonNullElse(node.findChild(Slot.BARE_RANK), node);
    return rank.hasChild(Slot.FRONT) || rank.hasChild(Slot.HEADS)
        ? 1
        : rank.hasChild(Slot.BACK) ? Math.max(1, length) : ValueParser.parseRank(rank);
  }

  /** Returns the deadline that the clause specifies, as a time or as a duration from now. */
  public TimeLiteral parseDeadline() {
    SyntaxNode remaining = node.findChild(Slot.REMAINING);
    if (remaining != null) {
      return scope.toLiteral(scope.getTime() + ValueParser.parseDuration(remaining));
    }
    SyntaxNode day = node.findChild(Slot.DAY);
    return ValueParser.parseTime(
        node,
        scope.getTime() + (day != null && day.hasChild(Slot.WEEKDAY) ? 1 : 0),
        scope.getTimeStyle());
  }
}
