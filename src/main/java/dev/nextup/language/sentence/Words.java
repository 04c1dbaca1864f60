package dev.nextup.language.sentence;

import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.grammar.NextupLexer;
import dev.nextup.language.parser.AtnPrefixMatcher.Lexeme;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The words of a sentence. Contractions are split, and a comment and a trailing period are dropped.
 */
public final class Words {
  /**
   * The properties derived from the text of a word.
   *
   * @param key its case-folded text, with contractions expanded
   * @param type its token type in the short form
   * @param isProper whether it has a capital letter or a digit
   * @param needsDeclaration whether it may be a name only because one is declared
   */
  record Spelling(
      String text, String key, int type, boolean isProper, boolean needsDeclaration, String shape) {
    static Spelling of(String text, String key, int type) {
      boolean isProper =
          text.codePoints()
              .anyMatch(
                  c ->
                      Character.isUpperCase(c) || Character.isTitleCase(c) || Character.isDigit(c));
      boolean needsDeclaration =
          Lexicon.containsWord(key)
              || !Character.isLetter(key.charAt(0))
              || isUnit(type)
              || NumberWords.findCardinal(key) >= 0;
      return new Spelling(
          text, key, type, isProper, needsDeclaration, Lattice.describeWord(key, type, isProper));
    }
  }

  /** One word, with char offsets. */
  record Word(Spelling spelling, int start, int end) {
    Word(String text, String key, int type, int start, int end) {
      this(Spelling.of(text, key, type), start, end);
    }

    String key() {
      return spelling.key;
    }

    int type() {
      return spelling.type;
    }

    boolean isQuoted() {
      return type() == NextupLexer.QUOTED;
    }
  }

  private static final int MAX_CACHED_LENGTH = 64;
  private static final int MAX_CACHE_SIZE = 1 << 14;

  /** The words that are never split, by their text. */
  private static final Map<String, Spelling> SPELLINGS = new ConcurrentHashMap<>();

  private static final List<String> CLITICS = List.of("n't", "'s", "'m", "'re", "'ve", "'ll");
  private static final Map<String, String> IRREGULAR_STEMS =
      Map.of("wo", "will", "ca", "can", "sha", "shall");

  private final String text;
  private final List<Word> words = new ArrayList<>();
  private final boolean hasTrailingPeriod;

  Words(String text) {
    this.text = text;
    List<Lexeme> lexemes = Lexeme.tokenize(text);
    hasTrailingPeriod =
        !lexemes.isEmpty()
            && lexemes.getLast().getText().endsWith(".")
            && lexemes.getLast().type() != NextupLexer.UNCLOSED;
    if (hasTrailingPeriod) {
      lexemes = Lexeme.tokenize(text.substring(0, lexemes.getLast().end() - 1));
    }
    lexemes.forEach(this::addLexeme);
  }

  private void addLexeme(Lexeme lexeme) {
    String text = lexeme.getText();
    Spelling cached = SPELLINGS.get(text);
    if (cached != null) {
      words.add(new Word(cached, lexeme.start(), lexeme.end()));
      return;
    }
    String key = Names.foldCase(text).replace('’', '\'');
    if (lexeme.type() != NextupLexer.WORD
        || !(splitContraction(key, lexeme) || splitAtHyphen(lexeme))) {
      words.add(new Word(text, key, lexeme.type(), lexeme.start(), lexeme.end()));
      // Whether "00-17" is split depends on the word before it.
      if (SPELLINGS.size() < MAX_CACHE_SIZE
          && key.length() < MAX_CACHED_LENGTH
          && !(Character.isDigit(key.charAt(0)) && key.contains("-"))) {
        SPELLINGS.put(text, words.getLast().spelling);
      }
    }
  }

  private boolean splitContraction(String key, Lexeme lexeme) {
    if (key.equals("cannot")) {
      addSplitWord(lexeme, "can", "not", "not".length());
      return true;
    }
    if (key.indexOf('\'') < 0) {
      return false;
    }
    if (key.endsWith("s'") && !key.startsWith("'")) {
      addSplitWord(lexeme, key.substring(0, key.length() - 1), "'s", 1);
      return true;
    }
    for (String clitic : CLITICS) {
      if (key.length() > clitic.length() && key.endsWith(clitic)) {
        String stem = key.substring(0, key.length() - clitic.length());
        boolean isNegation = clitic.equals("n't");
        addSplitWord(
            lexeme,
            isNegation ? IRREGULAR_STEMS.getOrDefault(stem, stem) : stem,
            isNegation ? "not" : clitic,
            clitic.length());
        return true;
      }
    }
    return false;
  }

  private void addSplitWord(Lexeme lexeme, String stem, String suffix, int suffixLength) {
    int boundary = lexeme.end() - suffixLength;
    words.add(
        new Word(
            text.substring(lexeme.start(), boundary),
            stem,
            NextupLexer.WORD,
            lexeme.start(),
            boundary));
    words.add(
        new Word(
            text.substring(boundary, lexeme.end()),
            suffix,
            NextupLexer.WORD,
            boundary,
            lexeme.end()));
  }

  /** Splits a length, such as "14-day", and a range of times, such as "9am-5pm" or "9:00-17:00". */
  private boolean splitAtHyphen(Lexeme lexeme) {
    String text = lexeme.getText();
    int hyphen = text.indexOf('-');
    if (hyphen <= 0
        || (!Character.isDigit(text.charAt(0))
            && NumberWords.findCardinal(Names.foldCase(text.substring(0, hyphen))) < 0)) {
      return false;
    }
    List<Lexeme> parts = Lexeme.tokenize(text.replace('-', ' '));
    if (parts.size() != 2) {
      return false;
    }
    boolean isRange =
        parts.getFirst().type() == NextupLexer.WITH_MERIDIEM
            || (!words.isEmpty()
                && words.getLast().type() == NextupLexer.COLON
                && words.getLast().end == lexeme.start());
    if (!isRange && !isUnit(parts.getLast().type())) {
      return false;
    }
    for (Lexeme part : parts) {
      if (isRange && part.start() > 0) {
        words.add(
            new Word(
                "-",
                "-",
                NextupLexer.INVALID,
                lexeme.start() + hyphen,
                lexeme.start() + hyphen + 1));
      }
      words.add(
          new Word(
              part.getText(),
              Names.foldCase(part.getText()),
              part.type(),
              lexeme.start() + part.start(),
              lexeme.start() + part.end()));
    }
    return true;
  }

  /** Returns the singular of a regular plural, such as "Pixel 8s", and any other text unchanged. */
  public static String toSingular(String noun) {
    if (!noun.endsWith("s")
        || noun.length() < 3
        || noun.endsWith("ss")
        || noun.endsWith("us")
        || noun.endsWith(" s")) {
      return noun;
    }
    if (noun.endsWith("ies") && !noun.endsWith("ovies")) {
      return noun.substring(0, noun.length() - 3) + "y";
    }
    boolean hasLongSuffix = Stream.of("ches", "shes", "sses", "xes").anyMatch(noun::endsWith);
    return noun.substring(0, noun.length() - (hasLongSuffix ? 2 : 1));
  }

  static boolean isUnit(int type) {
    return type == NextupLexer.UNIT || type == NextupLexer.HOURS || type == NextupLexer.DAY;
  }

  String getSource() {
    return text;
  }

  int getWordCount() {
    return words.size();
  }

  Word getWord(int index) {
    return words.get(index);
  }

  boolean hasTrailingPeriod() {
    return hasTrailingPeriod;
  }

  String getText(int start, int end) {
    return start == end
        ? ""
        : end == start + 1
            ? getWord(start).spelling.text
            : text.substring(getWord(start).start, getWord(end - 1).end);
  }

  String getName(int start, int end) {
    return end - start == 1
        ? Names.parseName(getText(start, end))
        : Names.normalizeName(getText(start, end));
  }

  Location getLocation(int start, int end) {
    return Location.Span.ofChars(text, getWord(start).start, getWord(end - 1).end);
  }

  /** Returns whether the word at {@code index} has a capital letter or a digit. */
  boolean isProper(int index) {
    return getWord(index).spelling.isProper;
  }
}
