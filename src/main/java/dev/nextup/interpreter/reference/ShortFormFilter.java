package dev.nextup.interpreter.reference;

import dev.nextup.interpreter.resolver.SymbolTable;
import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.Step;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.parser.LineKind;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.Set;

/**
 * Detects false matches of the short grammar, which accepts any word as a name and so parses "she
 * claims it" as an event of the person "she".
 */
public final class ShortFormFilter {
  /** How a line's short-form parse matches the declared names. */
  public enum MatchKind {
    /** The short-form parse is accepted. */
    EXACT,
    /** It has an unknown item or list entry, as in "the book" or "the running job is aborted". */
    UNKNOWN_ITEM,
    /** A name is a pronoun or a first name, or includes the trailing period. */
    REFERENCE
  }

  private static final Set<String> PRONOUNS =
      Set.of(
          "he",
          "she",
          "they",
          "him",
          "her",
          "them",
          "me",
          "we",
          "it",
          "someone",
          "somebody",
          "anyone",
          "anybody",
          "anything",
          "everyone",
          "everybody",
          "nobody",
          "no-one",
          "nothing");

  private static final Set<String> DETERMINERS =
      Set.of("a", "an", "the", "his", "their", "my", "another");

  private final SymbolTable symbols;
  private final Discourse discourse;

  public ShortFormFilter(SymbolTable symbols, Discourse discourse) {
    this.symbols = symbols;
    this.discourse = discourse;
  }

  /** Classifies a step that is not {@linkplain StepParser#isShortForm in the short form}. */
  public MatchKind classifyStep(Step step) {
    MatchKind matchKind = MatchKind.EXACT;
    boolean declaresItems =
        step.statement() instanceof Statement.Act act
            && (act.event() instanceof Event.Stock || !symbols.hasStock());
    for (Name name : Statement.listNames(step.statement())) {
      if (!(name.location() instanceof Location.Span) || symbols.isDeclaredAs(name)) {
        continue;
      }
      if (!Names.startsWithQuote(name.location().resolveRange(step.range()).getContent())
          && isReference(name, step)) {
        return MatchKind.REFERENCE;
      }
      if (step.statement() instanceof Expectation.StateList
          || (!declaresItems
              && name.kind() != SymbolKind.PERSON
              && name.kind() != SymbolKind.JOB)) {
        matchKind = MatchKind.UNKNOWN_ITEM;
      }
    }
    return matchKind;
  }

  private boolean isReference(Name name, Step step) {
    String key = Names.foldCase(name.text());
    boolean hasTrailingPeriod =
        key.endsWith(".")
            && LineKind.of(
                    step.range()
                        .lineText()
                        .substring(name.location().resolveRange(step.range()).end()))
                == LineKind.BLANK;
    // "Claims the pixel" has no subject.
    boolean isArticle =
        name.kind() == SymbolKind.PERSON
            && step.statement() instanceof Statement.Act
            && name.location().resolveRange(step.range()).start() > step.range().start()
            && DETERMINERS.contains(key);
    return hasTrailingPeriod
        || isArticle
        || (name.kind() != SymbolKind.JOB && PRONOUNS.contains(key))
        || (name.kind() == SymbolKind.PERSON && discourse.peopleByFirstName.containsKey(key));
  }

  /** Returns the person that the unquoted argument {@code name} of a phrase denotes. */
  public String resolvePerson(String name) {
    String key = Names.foldCase(name);
    if (symbols.findSymbol(SymbolKind.PERSON, name) != null || !PRONOUNS.contains(key)) {
      return name;
    }
    if (key.equals("me")) {
      return Discourse.SELF;
    }
    if (discourse.lastPeople.size() != 1
        || !Set.of("he", "she", "they", "him", "her", "them").contains(key)) {
      throw new InvalidStatementException(
          ErrorCode.UNRESOLVED_REFERENCE,
          Location.STATEMENT,
          Messages.quoteText(name) + " does not refer to one person here",
          "write the person's name; if this is a name, put it in quotes");
    }
    return discourse.lastPeople.getFirst();
  }
}
