package dev.nextup.interpreter.reference;

import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.model.Effect;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The short statements and the referents of one parse of a clause. */
public final class Plan {
  /** What the clause's wording implies about the past effects on {@code subjects}. */
  public record Implication(List<Name> subjects, Predicate<List<Effect>> predicate) {}

  private final List<Implication> implications = new ArrayList<>();
  final SyntaxNode node;
  final Mood mood;
  final List<String> statements = new ArrayList<>();

  /** The people and jobs that the clause refers to, in order. */
  final List<String> people = new ArrayList<>();

  final List<String> jobs = new ArrayList<>();
  @Nullable Item item;

  /** The people or jobs that are the subject, which the next clause may omit. */
  List<String> subjects = List.of();

  @Nullable Slot subjectKind;

  /** The updates to apply to the {@link Discourse} if this plan is selected. */
  final List<Consumer<Discourse>> updates = new ArrayList<>();

  final Map<String, String> nounsByModel = new HashMap<>();

  public Plan(SyntaxNode node, Mood mood) {
    this.node = node;
    this.mood = mood;
  }

  public void addImplication(
      SymbolKind kind, Collection<String> subjects, Predicate<List<Effect>> predicate) {
    implications.add(
        new Implication(
            subjects.stream().map(subject -> new Name(kind, subject)).toList(), predicate));
  }

  public List<Implication> getImplications() {
    return implications;
  }

  public SyntaxNode getNode() {
    return node;
  }

  public Mood getMood() {
    return mood;
  }

  public boolean isNegated() {
    return node.hasChild(Slot.NEGATION);
  }

  public List<String> getPeople() {
    return people;
  }

  public List<String> getJobs() {
    return jobs;
  }

  public @Nullable Item getItem() {
    return item;
  }

  /** Records the item that the clause is about, which is its subject unless it has another. */
  public void recordItem(Item item) {
    this.item = item;
    subjectKind = subjectKind == null ? Slot.ITEM : subjectKind;
  }

  public @Nullable Slot getSubjectKind() {
    return subjectKind;
  }

  public List<String> getStatements() {
    return statements;
  }

  /** Returns whether its expectations are states to set up. */
  public boolean isArranged() {
    return mood == Mood.ARRANGE;
  }

  /**
   * Adds a statement. Each {@code _} of {@code template} takes an argument: a string is a name, and
   * a list is a list of names.
   */
  public void addStatement(String template, Object... arguments) {
    statements.add(formatStatement(template, arguments));
  }

  public static String formatStatement(String template, Object... arguments) {
    var text = new StringBuilder();
    int start = 0;
    for (Object argument : arguments) {
      int placeholder = template.indexOf('_', start);
      text.append(template, start, placeholder).append(formatArgument(argument));
      start = placeholder + 1;
    }
    return text.append(template, start, template.length()).toString();
  }

  /** Adds "expect SUBJECT is [not] PREDICATE". */
  public void addCondition(
      String subject, boolean isPositive, String predicate, Object... arguments) {
    statements.add(
        "expect "
            + formatArgument(subject)
            + (isPositive ? " is " : " is not ")
            + formatStatement(predicate, arguments));
  }

  private static String formatArgument(Object argument) {
    if (argument instanceof Collection<?> names) {
      var text = new StringJoiner(", ").setEmptyValue("none");
      names.forEach(name -> text.add(formatArgument(name)));
      return text.toString();
    }
    return argument instanceof String name ? Names.formatListEntry(name) : argument.toString();
  }
}
