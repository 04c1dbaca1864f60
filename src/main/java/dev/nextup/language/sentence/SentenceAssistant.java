package dev.nextup.language.sentence;

import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.grammar.SentenceParser;
import dev.nextup.language.parser.SemanticToken;
import dev.nextup.language.parser.TokenRole;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Highlights and completes sentences, which may be incomplete. */
public final class SentenceAssistant {
  /** The name roles and words that may follow a prefix. */
  public record Continuation(Set<TokenRole> nameRoles, List<String> words) {}

  /**
   * The grammar allows hundreds of words at most positions, and checks no inflection. These are the
   * ones to offer after each group of words; the last row applies after any other word.
   */
  private static final List<String> COMMON_WORDS =
      List.of(
          "should must will not: be not have start expire finish wait",
          "is are be been was still: not offered borrowing waiting running first next on available overdue due accepted rejected cancelled submitted completed empty full",
          "has have: been borrowed an no expired finished",
          "the a an her his my no in: queue line offer request loan claim device job the",
          "minute minutes hour hours day days week weeks: later pass",
          ": should asks requests claims borrows returns renews cancels joins leaves is has finishes fails expires for to in because it the a her his minutes hours days");

  private static final int MIN_LENGTH_FOR_ALL_WORDS = 3;

  private static final int MAX_COMPLETED_WORDS = 30;

  private SentenceAssistant() {}

  private static @Nullable Sentence tryParse(String text, DeclaredNames names) {
    try {
      return Sentence.parseText(text, names);
    } catch (InvalidStatementException exceedsLimit) {
      return null;
    }
  }

  /** Returns whether {@code word} is a pronoun or a general noun, such as "she" or "book". */
  public static boolean isReference(String word) {
    var parser = new ChartParser(new Lattice(new Words(word), List.of()));
    return !word.equals("I")
        && parser.matchRule(SentenceParser.RULE_reference, 0).stream()
            .anyMatch(match -> match.end() == word.split(" ", -1).length);
  }

  /** Returns the tokens of the best reading of {@code text}, or null if it has none. */
  public static @Nullable List<SemanticToken> highlightSentence(String text, DeclaredNames names) {
    Sentence sentence = tryParse(text, names);
    if (sentence == null || !sentence.hasReading()) {
      return null;
    }
    var values = new TreeMap<Integer, SemanticToken>();
    for (List<Sentence.Reading> readings = sentence.getFirstClauses(); !readings.isEmpty(); ) {
      Sentence.Reading best = Sentence.filterByNames(readings, names).getFirst();
      collectValues(best.clause(), values);
      readings = best.next();
    }
    Words words = sentence.getWords();
    var tokens = new ArrayList<SemanticToken>();
    for (int i = 0; i < words.getWordCount(); i++) {
      if (tokens.isEmpty() || tokens.getLast().end() <= words.getWord(i).start()) {
        tokens.add(
            values.getOrDefault(
                i,
                new SemanticToken(
                    TokenRole.KEYWORD, words.getWord(i).start(), words.getWord(i).end())));
      }
    }
    return tokens;
  }

  private static void collectValues(SyntaxNode parent, Map<Integer, SemanticToken> values) {
    for (SyntaxNode child : parent.children()) {
      TokenRole role =
          child.label() == Slot.NAME ? getNameRole(parent.label()) : findValueRole(child.label());
      if (role == null) {
        collectValues(child, values);
      } else {
        values.put(
            child.start(),
            new SemanticToken(
                role,
                child.words().getWord(child.start()).start(),
                child.words().getWord(child.end() - 1).end()));
      }
    }
  }

  private static Stream<String> listCommonWords(Words prefix) {
    String last = prefix.getWordCount() == 0 ? "" : prefix.getWord(prefix.getWordCount() - 1).key();
    String row =
        COMMON_WORDS.stream()
            .filter(
                candidate -> List.of(candidate.split(": ", -1)[0].split(" ", -1)).contains(last))
            .findFirst()
            .orElse(COMMON_WORDS.getLast());
    return Stream.of(row.substring(row.indexOf(':') + 2).split(" ", -1));
  }

  private static @Nullable TokenRole findValueRole(Label label) {
    if (label == Slot.COUNT || label == Slot.ORDINAL) {
      return TokenRole.COUNT;
    }
    if (label == Slot.TIME_OF_DAY || label == Slot.DAY || label == Slot.OFFSET) {
      return TokenRole.TIME;
    }
    return label == Slot.DURATION
        ? TokenRole.DURATION
        : label == Slot.QUOTED_NAME
            ? TokenRole.JOB
            : label == Slot.REASON_CODE ? TokenRole.REASON : null;
  }

  static TokenRole getNameRole(@Nullable Label parent) {
    if (parent == Slot.PERSON
        || parent == Slot.OWNER
        || parent == Slot.AUTHOR
        || parent == Slot.POSSESSIVE_NAME) {
      return TokenRole.PERSON;
    }
    if (parent == Slot.SUPPLY || parent == Slot.TERMS_MODEL) {
      return TokenRole.MODEL;
    }
    if (parent == Slot.JOB || parent == Slot.SUBMISSION) {
      return TokenRole.JOB;
    }
    return parent == Slot.ITEM
        ? TokenRole.ITEM
        : parent == Slot.DEVICE_ID ? TokenRole.DEVICE : TokenRole.SUBJECT;
  }

  /**
   * Returns what may follow {@code prefix}, limited to the words that start with {@code
   * partialWord}.
   */
  public static Continuation completeSentence(
      String prefix, String partialWord, DeclaredNames names) {
    Sentence sentence = tryParse(prefix, names);
    if (sentence == null || sentence.getWords().getWordCount() > MAX_COMPLETED_WORDS) {
      return new Continuation(Set.of(), List.of());
    }
    Lattice lattice = sentence.createLattice();
    Words words = lattice.getWords();
    var roles = EnumSet.noneOf(TokenRole.class);
    var nextWords = new ArrayList<List<String>>();
    var listener =
        new ChartParser.ExpectationListener() {
          @Override
          public void onExpectedToken(int index, int type) {
            Lexicon.Literal literal = Lexicon.findLiteral(type);
            int count = words.getWordCount() - index;
            if (literal != null
                && count < literal.words().size()
                && literal.countMatchingWords(words, index) == count) {
              nextWords.add(literal.words().get(count));
            } else if (type == SentenceParser.ORDINAL_WORD && count == 0) {
              nextWords.add(List.of("first", "second"));
            } else if (type == SentenceParser.UNIT && count == 0) {
              nextWords.add(List.of("minutes", "hours", "days"));
            }
          }

          @Override
          public void onExpectedName(int index, int callerRule) {
            if (index == words.getWordCount()
                && getNameRole(Grammar.findLabel(callerRule)) != TokenRole.SUBJECT) {
              roles.add(getNameRole(Grammar.findLabel(callerRule)));
            }
          }
        };
    Sentence.listFirstClauses(new ChartParser(lattice, listener), words.getWordCount());
    if (partialWord.isEmpty()
        && words.getWordCount() > 0
        && words.getWord(words.getWordCount() - 1).key().equals("be")) {
      // A name can follow only in rare wordings, and would outrank the likely keywords.
      roles.clear();
    }
    Set<String> allowed = nextWords.stream().flatMap(List::stream).collect(Collectors.toSet());
    List<String> common =
        listCommonWords(words)
            .filter(word -> word.startsWith(partialWord) && allowed.contains(word))
            .toList();
    if (!common.isEmpty() || partialWord.length() < MIN_LENGTH_FOR_ALL_WORDS) {
      return new Continuation(roles, common);
    }
    return new Continuation(
        roles,
        nextWords.stream()
            .flatMap(forms -> forms.stream().filter(word -> word.startsWith(partialWord)).limit(2))
            .distinct()
            .sorted()
            .toList());
  }
}
