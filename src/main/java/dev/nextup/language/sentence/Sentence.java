package dev.nextup.language.sentence;

import static java.util.Objects.requireNonNull;

import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.grammar.SentenceParser;
import dev.nextup.language.parser.Parser;
import dev.nextup.language.parser.TokenRole;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * All readings of a sentence, as a graph of clauses. Each path from {@link #getFirstClauses} covers
 * every word.
 */
public final class Sentence {
  /** A clause, and the clauses that can follow it. The last clause of a reading has none. */
  public record Reading(SyntaxNode clause, List<Reading> next) {}

  private static final int DECLARED_WORD_SCORE = 3;
  private static final int MAX_WORDS = 200;
  private static final int MAX_NAME_WORDS = 12;
  private static final int MAX_CACHE_SIZE = 1 << 11;

  /** Suites repeat many lines, and far more shapes: lines that differ only in names and numbers. */
  private static final Map<String, Sentence> BY_TEXT = new ConcurrentHashMap<>();

  private static final Map<String, Sentence> BY_SHAPE = new ConcurrentHashMap<>();

  private final Words words;
  private final List<Lattice.Edge> declaredNames;
  private final List<Reading> firstClauses;
  private final int errorIndex;

  private Sentence(Words words, List<Lattice.Edge> declaredNames) {
    this.words = words;
    this.declaredNames = declaredNames;
    var parser = new ChartParser(createLattice());
    firstClauses = listFirstClauses(parser, words.getWordCount());
    errorIndex = parser.getFurthestIndex();
  }

  /** Copies the readings of {@code template}, which has the same shape as {@code words}. */
  private Sentence(Words words, Sentence template) {
    this.words = words;
    declaredNames = template.declaredNames;
    firstClauses = copyReadings(template.firstClauses, new IdentityHashMap<>());
    errorIndex = template.errorIndex;
  }

  private List<Reading> copyReadings(
      List<Reading> readings, IdentityHashMap<Reading, Reading> copies) {
    var copied = new ArrayList<Reading>(readings.size());
    for (Reading reading : readings) {
      Reading copy = copies.get(reading);
      if (copy == null) {
        copy = new Reading(reading.clause.withWords(words), copyReadings(reading.next, copies));
        copies.put(reading, copy);
      }
      copied.add(copy);
    }
    return copied;
  }

  static List<Reading> listFirstClauses(ChartParser parser, int wordCount) {
    var builder = new GraphBuilder(parser, wordCount);
    var readings = new ArrayList<>(builder.listReadings(0));
    for (ChartParser.Match opening : parser.matchRule(SentenceParser.RULE_opening, 0)) {
      readings.addAll(builder.listReadings(opening.end()));
    }
    readings.removeIf(
        reading ->
            (reading.clause.hasChild(Slot.ELLIPSIS) || reading.clause.hasChild(Slot.GAP))
                && !reading.clause.hasChild(Slot.CONSEQUENCE));
    return List.copyOf(readings);
  }

  /**
   * Parses {@code text}. It is thread-safe.
   *
   * @throws InvalidStatementException if {@code text} exceeds a limit
   */
  public static Sentence parseText(String text, DeclaredNames names) {
    Sentence cached = BY_TEXT.get(text);
    Words words = cached != null ? cached.words : new Words(text);
    if (words.getWordCount() > MAX_WORDS) {
      throw new InvalidStatementException(
          ErrorCode.LIMIT_EXCEEDED,
          Location.STATEMENT,
          "a sentence can have at most " + MAX_WORDS + " words, got " + words.getWordCount(),
          "split it into several steps");
    }
    List<Lattice.Edge> declaredNames = findDeclaredNames(words, names);
    if (cached != null
        && (declaredNames.isEmpty()
            ? cached.declaredNames.isEmpty()
            : declaredNames.equals(cached.declaredNames))) {
      return cached;
    }
    String shape = Lattice.describeShape(words, declaredNames);
    Sentence template = BY_SHAPE.get(shape);
    Sentence sentence =
        template != null
            ? new Sentence(words, template)
            : storeSentence(BY_SHAPE, shape, new Sentence(words, declaredNames));
    return storeSentence(BY_TEXT, text, sentence);
  }

  /** Returns whether {@code text} has a reading before any name is declared. */
  public static boolean isSentence(String text) {
    try {
      return parseText(text, DeclaredNames.NONE).hasReading();
    } catch (InvalidStatementException exceedsLimit) {
      return false;
    }
  }

  private static Sentence storeSentence(
      Map<String, Sentence> cache, String key, Sentence sentence) {
    if (cache.size() >= MAX_CACHE_SIZE) {
      cache.clear();
    }
    cache.put(key, sentence);
    return sentence;
  }

  /** Finds the declared names that their spelling alone would not mark as names. */
  static List<Lattice.Edge> findDeclaredNames(Words words, DeclaredNames names) {
    var edges = new ArrayList<Lattice.Edge>();
    for (int start = 0; start < words.getWordCount(); start++) {
      Words.Word word = words.getWord(start);
      int maxLength =
          names.startsLongName(word.key())
              ? MAX_NAME_WORDS
              : word.spelling().needsDeclaration() ? 1 : 0;
      for (int end = start + 1; end <= Math.min(start + maxLength, words.getWordCount()); end++) {
        if (!words.getWord(start).isQuoted() && names.isDeclared(words.getName(start, end))) {
          edges.add(new Lattice.Edge(SentenceParser.NAME, start, end));
        }
      }
    }
    return edges;
  }

  /** Returns the first clause of each reading. It is empty if the text is not a sentence. */
  public List<Reading> getFirstClauses() {
    return firstClauses;
  }

  /** Keeps the readings with the highest score for their split into names and keywords. */
  public static List<Reading> filterByNames(List<Reading> readings, DeclaredNames names) {
    if (readings.size() == 1) {
      return readings;
    }
    var scores = new IdentityHashMap<Reading, Integer>(2);
    var best = new ArrayList<Reading>(2);
    int bestScore = Integer.MIN_VALUE;
    for (Reading reading : readings) {
      int score = scoreReading(reading, names, scores);
      if (score > bestScore) {
        bestScore = score;
        best.clear();
      }
      if (score == bestScore) {
        best.add(reading);
      }
    }
    return best;
  }

  private static int scoreReading(
      Reading reading, DeclaredNames names, IdentityHashMap<Reading, Integer> scores) {
    int bestSuffixScore = reading.next.isEmpty() ? 0 : Integer.MIN_VALUE;
    for (Reading next : reading.next) {
      Integer score = scores.get(next);
      if (score == null) {
        score = scoreReading(next, names, scores);
        scores.put(next, score);
      }
      bestSuffixScore = Math.max(bestSuffixScore, score);
    }
    return bestSuffixScore + scoreNames(reading.clause, names);
  }

  /** Declared names have the highest score, with a penalty outside their declared role. */
  private static int scoreNames(SyntaxNode parent, DeclaredNames names) {
    int score = 0;
    for (int i = 0; i < parent.children().size(); i++) {
      SyntaxNode child = parent.children().get(i);
      if (child.label() != Slot.NAME) {
        score += scoreNames(child, names);
        continue;
      }
      SymbolKind kind = names.findKind(child.getName());
      if (kind == null && child.getLastWord().endsWith("s")) {
        kind = names.findKind(Words.toSingular(child.getName()));
      }
      TokenRole role = SentenceAssistant.getNameRole(parent.label());
      score +=
          kind == null
              ? child.scoreAsNewName()
              : DECLARED_WORD_SCORE * child.countWords()
                  - (role.acceptsKind(kind)
                          || names.isDeclaredAs(
                              new Name(requireNonNull(role.getSymbolKind()), child.getName()))
                      ? 0
                      : 1);
    }
    return score;
  }

  public boolean hasReading() {
    return !firstClauses.isEmpty();
  }

  /**
   * Creates the error for a text with no reading. {@code isOutcome} is true for a step after Then.
   */
  public InvalidStatementException createError(DeclaredNames names, boolean isOutcome) {
    var analyzer = new SentenceErrorAnalyzer(this, names, isOutcome);
    InvalidStatementException unsupportedError = analyzer.findUnsupportedConstructError();

    int errorOffset =
        errorIndex < words.getWordCount()
            ? words.getWord(errorIndex).start()
            : words.getSource().length();
    InvalidStatementException shortFormError =
        Parser.findShortFormError(words.getSource(), errorOffset, unsupportedError == null);
    return shortFormError != null
        ? shortFormError
        : unsupportedError != null
            ? unsupportedError
            : analyzer.findMisspelling().orElseGet(analyzer::createError);
  }

  Words getWords() {
    return words;
  }

  Lattice createLattice() {
    return new Lattice(words, declaredNames);
  }

  /** Returns the index of the first word that no rule consumes. */
  int getErrorIndex() {
    return errorIndex;
  }

  /**
   * Joins clauses. Unlike a rule for whole sentences, it avoids the Cartesian product of their
   * readings.
   */
  private static final class GraphBuilder {
    private final ChartParser parser;
    private final int wordCount;
    private final Map<Integer, List<Reading>> clausesByStart = new HashMap<>();

    GraphBuilder(ChartParser parser, int wordCount) {
      this.parser = parser;
      this.wordCount = wordCount;
    }

    List<Reading> listReadings(int start) {
      var readings = new ArrayList<>(listClauses(start));
      for (ChartParser.Match shift : parser.matchRule(SentenceParser.RULE_timeShift, start)) {
        List<Reading> next = listClauses(shift.end());
        if (!next.isEmpty() || shift.end() == wordCount) {
          readings.add(new Reading(shift.nodes().getFirst(), next));
        }
      }
      return readings;
    }

    private List<Reading> listClauses(int start) {
      List<Reading> readings = clausesByStart.get(start);
      if (readings != null) {
        return readings;
      }
      readings = new ArrayList<>();
      for (ChartParser.Match clause : parser.matchRule(SentenceParser.RULE_clause, start)) {
        var next = new ArrayList<Reading>();
        for (ChartParser.Match conjunction :
            parser.matchRule(SentenceParser.RULE_conjunction, clause.end())) {
          listReadings(conjunction.end()).stream()
              .filter(reading -> conjunction.nodes().isEmpty() || areDescriptions(clause, reading))
              .forEach(next::add);
        }
        if (parser.matchesAt(SentenceParser.RULE_succession, clause.end())) {
          listClauses(clause.end()).stream()
              .filter(reading -> reading.clause.label() == ClauseKind.Anaphor.REPETITION)
              .forEach(next::add);
        }
        if (clause.end() == wordCount || !next.isEmpty()) {
          readings.add(new Reading(attachTrailingNodes(clause), next));
        }
      }
      clausesByStart.put(start, readings);
      return readings;
    }

    /**
     * "While" and "because" join two states. After an event, it would describe the state before the
     * event.
     */
    private static boolean areDescriptions(ChartParser.Match first, Reading second) {
      SyntaxNode clause = first.nodes().getFirst();
      return (clause.label() instanceof ClauseKind.Description
              || clause.hasChild(Slot.MODAL)
              || clause.hasChild(Slot.ATTEMPT))
          && second.clause.label() instanceof ClauseKind.Description;
    }

    /** Makes the nodes that follow a clause, such as its time, children of the clause. */
    private static SyntaxNode attachTrailingNodes(ChartParser.Match match) {
      var nodes = new ArrayList<>(match.nodes());
      SyntaxNode clause = nodes.remove(nodes.getFirst().label() == Slot.CONSEQUENCE ? 1 : 0);
      return new SyntaxNode(
          clause.label(),
          clause.words(),
          clause.start(),
          match.end(),
          ChartParser.concatenateNodes(clause.children(), nodes));
    }
  }
}
