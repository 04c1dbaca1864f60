package dev.nextup.gherkin;

import dev.nextup.text.Names;
import dev.nextup.text.Whitespace;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialectProvider;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Matches one Gherkin language's keywords, ignoring letter case, spacing and Unicode form. */
public final class Dialect {
  /** The construct that a keyword starts. */
  public enum KeywordKind {
    FEATURE,
    RULE,
    BACKGROUND,
    SCENARIO,
    EXAMPLES,
    STEP;

    public boolean containsSteps() {
      return this == BACKGROUND || this == SCENARIO;
    }
  }

  /**
   * A keyword that ends at index {@code end} of a line.
   *
   * @param keyword its canonical text, including the colon or trailing space
   * @param isExact whether Gherkin's parser recognizes it as written
   */
  public record KeywordMatch(KeywordKind kind, String keyword, int end, boolean isExact) {}

  /** {@code spelling} is the canonical {@code text}, or its NFC or NFD form. */
  private record Keyword(KeywordKind kind, String text, String spelling) {}

  /** The step keyword that every language shares. */
  static final String BULLET = "* ";

  private static final Map<String, Dialect> CACHE = new ConcurrentHashMap<>();

  private final GherkinDialect dialect;
  private final List<Keyword> keywords = new ArrayList<>();
  private final Map<Integer, List<Keyword>> keywordsByInitial = new HashMap<>();
  private final Map<String, String> resolvedStepKeywords = new HashMap<>();

  private Dialect(GherkinDialect dialect) {
    this.dialect = dialect;
    for (String keyword : dialect.getStepKeywords()) {
      resolvedStepKeywords.put(
          keyword,
          dialect.getStepKeywords().stream().filter(keyword::startsWith).findFirst().orElseThrow());
    }
    addKeywords(KeywordKind.STEP, dialect.getStepKeywords(), "");
    addKeywords(KeywordKind.SCENARIO, dialect.getScenarioKeywords(), ":");
    addKeywords(KeywordKind.SCENARIO, dialect.getScenarioOutlineKeywords(), ":");
    addKeywords(KeywordKind.EXAMPLES, dialect.getExamplesKeywords(), ":");
    addKeywords(KeywordKind.BACKGROUND, dialect.getBackgroundKeywords(), ":");
    addKeywords(KeywordKind.RULE, dialect.getRuleKeywords(), ":");
    addKeywords(KeywordKind.FEATURE, dialect.getFeatureKeywords(), ":");
  }

  /** Falls back to English for an unknown {@code language}, which Gherkin's parser reports. */
  static Dialect of(String language) {
    var provider = new GherkinDialectProvider();
    return CACHE.computeIfAbsent(
        provider.getLanguages().contains(language) ? language : "en",
        code -> new Dialect(provider.getDialect(code).orElseThrow()));
  }

  /** Returns {@code code} in Gherkin's letter case, or unchanged if it is unknown. */
  static String normalizeLanguageCode(String code) {
    return new GherkinDialectProvider()
        .getLanguages().stream().filter(code::equalsIgnoreCase).findAny().orElse(code);
  }

  private void addKeywords(KeywordKind kind, List<String> words, String suffix) {
    for (String word : words) {
      String text = word + suffix;
      // Loading the normalizer's tables measurably increases startup time.
      List<String> spellings =
          Names.isAscii(text)
              ? List.of(text)
              : Stream.of(text, Names.toNfc(text), Normalizer.normalize(text, Normalizer.Form.NFD))
                  .distinct()
                  .toList();
      for (String spelling : spellings) {
        keywords.add(new Keyword(kind, text, spelling));
        keywordsByInitial
            .computeIfAbsent(foldCase(spelling.charAt(0)), initial -> new ArrayList<>())
            .add(keywords.getLast());
      }
    }
  }

  public String getThenKeyword() {
    return findFirstWord(dialect.getThenKeywords());
  }

  public String getAndKeyword() {
    return findFirstWord(dialect.getAndKeywords());
  }

  private static String findFirstWord(List<String> keywords) {
    return keywords.stream().filter(keyword -> !keyword.equals(BULLET)).findFirst().orElse(BULLET);
  }

  boolean isGivenKeyword(String keyword) {
    return !keyword.equals(BULLET) && dialect.getGivenKeywords().contains(keyword);
  }

  /** Returns whether {@code keyword} is And or But, which continue the preceding keyword. */
  public boolean isConjunction(String keyword) {
    return !keyword.equals(BULLET)
        && (dialect.getAndKeywords().contains(keyword)
            || dialect.getButKeywords().contains(keyword));
  }

  public boolean isThenKeyword(String keyword) {
    return !keyword.equals(BULLET) && dialect.getThenKeywords().contains(keyword);
  }

  /** Returns the step keyword that Gherkin matches first: a prefix, such as "A " for "A tiež ". */
  String resolveStepKeyword(String keyword) {
    return resolvedStepKeywords.getOrDefault(keyword, keyword);
  }

  boolean isOutlineKeyword(String keyword) {
    return !dialect.getScenarioKeywords().contains(keyword);
  }

  /**
   * Returns the longest keyword at index {@code start} of {@code line}, preferring an exact one.
   */
  public @Nullable KeywordMatch matchKeyword(String line, int start) {
    if (start == line.length()) {
      return null;
    }
    KeywordMatch longest = null;
    for (Keyword keyword :
        keywordsByInitial.getOrDefault(foldCase(line.charAt(start)), List.of())) {
      int end = findMatchEnd(line, start, keyword.spelling);
      if (end >= 0) {
        boolean isExact = line.startsWith(keyword.text, start);
        if (longest == null
            || end > longest.end
            || (end == longest.end && isExact && !longest.isExact)) {
          longest = new KeywordMatch(keyword.kind, keyword.text, end, isExact);
        }
      }
    }
    return longest;
  }

  private static int findMatchEnd(String line, int start, String spelling) {
    int index = start;
    for (int i = 0; i < spelling.length(); i++) {
      char expected = spelling.charAt(i);
      if (expected == ':' || (i > 0 && spelling.charAt(i - 1) == ' ')) {
        index = Whitespace.skipForward(line, index, line.length());
      }
      if (index == line.length() || foldCase(line.charAt(index++)) != foldCase(expected)) {
        return -1;
      }
    }
    return index;
  }

  private static int foldCase(char c) {
    return c < 0x80
        ? (c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c)
        : Character.toLowerCase(Character.toUpperCase(c));
  }

  /** Lists the keywords whose kind passes {@code filter}, without the bullet or trailing spaces. */
  public List<String> listKeywords(Predicate<KeywordKind> filter) {
    return keywords.stream()
        .filter(keyword -> filter.test(keyword.kind) && !keyword.text.equals(BULLET))
        .map(keyword -> keyword.text.strip())
        .distinct()
        .toList();
  }
}
