package dev.nextup.language.sentence;

import dev.nextup.language.grammar.NextupLexer;
import dev.nextup.language.grammar.SentenceParser;
import dev.nextup.text.Integers;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Every token that can start at each word. A word may be part of several literals, and of names.
 */
final class Lattice {
  /** A token that covers the words from {@code start} to the exclusive index {@code end}. */
  record Edge(int type, int start, int end) {}

  private final Words words;
  private final List<List<Edge>> edges = new ArrayList<>();
  private final List<BitSet> types = new ArrayList<>();

  /** Creates the lattice of {@code words}, in which each of {@code declaredNames} is a name. */
  Lattice(Words words, List<Edge> declaredNames) {
    this.words = words;
    for (int i = 0; i <= words.getWordCount(); i++) {
      edges.add(new ArrayList<>());
      types.add(new BitSet());
    }
    for (int i = 0; i < words.getWordCount(); i++) {
      addKeywords(i);
    }
    addNames();
    declaredNames.forEach(name -> addEdge(name.type, name.start, name.end));
  }

  /** Returns the cache key of a lattice. Sentences with the same shape have the same readings. */
  static String describeShape(Words words, List<Edge> declaredNames) {
    var shape = new StringBuilder();
    for (int i = 0; i < words.getWordCount(); i++) {
      shape.append(words.getWord(i).spelling().shape());
    }
    declaredNames.forEach(
        name -> shape.append(name.start).append('-').append(name.end).append(' '));
    return shape.toString();
  }

  /** Returns the part of the cache key for one word. */
  static String describeWord(String key, int type, boolean isProper) {
    String spelling =
        Lexicon.containsWord(key) || key.length() == 1
            ? key
            : "\n" + findWordClass(key, type) + hasNameCharacters(key, type) + key.startsWith("#");
    return spelling + (isProper ? '\t' : ' ') + type + ' ';
  }

  Words getWords() {
    return words;
  }

  List<Edge> getEdges(int start) {
    return edges.get(start);
  }

  BitSet getTypes(int start) {
    return types.get(start);
  }

  private void addEdge(int type, int start, int end) {
    var edge = new Edge(type, start, end);
    if (!types.get(start).get(type)
        || edges.get(start).stream().noneMatch(other -> other.type == type && other.end == end)) {
      edges.get(start).add(edge);
      types.get(start).set(type);
    }
  }

  private void addKeywords(int index) {
    Words.Word word = words.getWord(index);
    for (Lexicon.Literal literal : Lexicon.listLiterals(word.key())) {
      if (literal.countMatchingWords(words, index) == literal.words().size()) {
        addEdge(literal.type(), index, index + literal.words().size());
      }
    }
    int wordClass = findWordClass(word.key(), word.type());
    if (wordClass > 0) {
      addEdge(wordClass, index, index + 1);
    }
    if (Words.isUnit(word.type())) {
      addEdge(SentenceParser.UNIT, index, index + 1);
    }
  }

  /** Returns the token type of a number or a part of a time, or 0. */
  private static int findWordClass(String key, int type) {
    return switch (type) {
      case NextupLexer.QUOTED -> SentenceParser.QUOTED;
      case NextupLexer.INTEGER -> SentenceParser.INTEGER;
      case NextupLexer.DECIMAL -> SentenceParser.DECIMAL;
      case NextupLexer.WITH_UNITS -> SentenceParser.WITH_UNITS;
      case NextupLexer.MERIDIEM -> SentenceParser.MERIDIEM;
      case NextupLexer.WITH_MERIDIEM -> SentenceParser.WITH_MERIDIEM;
      case NextupLexer.DAY_NAME -> SentenceParser.DAY_NAME;
      default -> {
        if (key.startsWith("#")
            && Integers.parseInteger(key.substring(1), 1, Integer.MAX_VALUE).isPresent()) {
          yield SentenceParser.HASH_NUMBER;
        }
        yield NumberWords.findCardinal(key) >= 0
            ? SentenceParser.NUMBER_WORD
            : NumberWords.findOrdinal(key) > 0 ? SentenceParser.ORDINAL_WORD : 0;
      }
    };
  }

  /** Adds the spans that can be a name before it is declared. */
  private void addNames() {
    var parser = new ChartParser(this);
    boolean[] isNamePart = new boolean[words.getWordCount()];
    boolean[] isClassifier = new boolean[words.getWordCount() + 1];
    for (int i = 0; i < words.getWordCount(); i++) {
      isNamePart[i] =
          hasNameCharacters(words.getWord(i).key(), words.getWord(i).type())
              && !parser.matchesAt(SentenceParser.RULE_reserved, i);
      isClassifier[i] = parser.matchesAt(SentenceParser.RULE_classifier, i);
    }
    for (int start = 0; start < words.getWordCount(); start++) {
      boolean isClassified = start > 0 && isClassifier[start - 1];
      if (words.getWord(start).isQuoted()
          || (isNamePart[start]
              && (isClassified
                  || isStandaloneName(start)
                  || (isClassifier[start + 1]
                      && parser.matchesAt(SentenceParser.RULE_commonName, start)
                      && start > 0
                      && words.getWord(start - 1).key().equals("the"))))) {
        addEdge(SentenceParser.NAME, start, start + 1);
      }
      if (isNamePart[start]
          && words.isProper(start)
          && !isClassifier[start]
          && !isNumeric(start)
          && (start > 0 || !isArticle(start) || words.getWord(start).key().equals("the"))) {
        addLongNames(start, isNamePart);
      }
    }
  }

  /** Adds each run of words that have a capital or a digit. It may contain a possessive. */
  private void addLongNames(int start, boolean[] isNamePart) {
    for (int last = start + 1; last < words.getWordCount(); last++) {
      if (isNamePart[last] && words.isProper(last)) {
        addEdge(SentenceParser.NAME, start, last + 1);
      } else if (!words.getWord(last).key().equals("'s")) {
        return;
      }
    }
  }

  private boolean isStandaloneName(int index) {
    Words.Word word = words.getWord(index);
    if (isNumeric(index)) {
      return word.type() == NextupLexer.INTEGER || word.key().startsWith("#");
    }
    if (!Lexicon.containsWord(word.key())
        && findWordClass(word.key(), word.type()) == 0
        && !Words.isUnit(word.type())) {
      return true;
    }
    return words.isProper(index)
        ? !word.key().equals("the")
        : word.key().length() == 1 && !isArticle(index);
  }

  private boolean isArticle(int index) {
    return words.getWord(index).type() == NextupLexer.ARTICLE;
  }

  private boolean isNumeric(int index) {
    Words.Word word = words.getWord(index);
    int wordClass = findWordClass(word.key(), word.type());
    return wordClass > 0 && wordClass != SentenceParser.DAY_NAME;
  }

  private static boolean hasNameCharacters(String key, int type) {
    return type != NextupLexer.INVALID
        && !key.startsWith("'")
        && !key.equals(".")
        && Names.findInvalidCharacter(key) < 0;
  }
}
