package dev.nextup.language.parser;

import static dev.nextup.text.Messages.quoteText;
import static java.util.Objects.requireNonNull;

import dev.nextup.language.diagnostic.DiagnosticHints;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.parser.AtnPrefixMatcher.Configuration;
import dev.nextup.language.parser.AtnPrefixMatcher.Lexeme;
import dev.nextup.text.Encodings;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import dev.nextup.text.SpellingSuggester;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the message and the hint for a line that does not parse. */
final class SyntaxErrorAnalyzer {
  /** Each candidate repair matches the line again, so longer lines are not repaired. */
  private static final int MAX_REPAIR_LENGTH = 300;

  private static final int MAX_LISTED_ALTERNATIVES = 5;
  private static final String RACE_HINT =
      "a race contains only events: put pipes between the lanes, and one time at the end";
  private static final List<Integer> NON_EVENT_KEYWORDS =
      List.of(LineLexer.WAIT, LineLexer.EXPECT, LineLexer.SHOW, LineLexer.WHY);

  /** Keywords that start a short statement, and often a sentence too. */
  private static final List<Integer> SENTENCE_SUBJECTS =
      List.of(
          LineLexer.OFFERS, LineLexer.LOANS, LineLexer.ONE, LineLexer.WORKERS, LineLexer.RENEWALS);

  private final String text;
  private final AtnPrefixMatcher matcher;
  private final List<Lexeme> lexemes;

  /** The index of the first token that does not match, which may be the token count. */
  private final int errorIndex;

  SyntaxErrorAnalyzer(String text) {
    this.text = text;
    matcher = new AtnPrefixMatcher(text);
    lexemes = matcher.getLexemes();
    errorIndex = matcher.getMatchedCount();
  }

  InvalidStatementException createError() {
    if (lexemes.isEmpty()) {
      return createError(
          0, text.length(), "expected a statement", DiagnosticHints.LIST_STATEMENTS, null);
    }
    return findLexicalError()
        .or(() -> text.length() <= MAX_REPAIR_LENGTH ? findRepair() : Optional.empty())
        .or(this::findInvalidTime)
        .orElseGet(this::createUnexpectedTokenError);
  }

  /** Returns the error if the line has a short-form prefix, or is one edit from a statement. */
  Optional<InvalidStatementException> findShortFormError(
      int sentenceErrorOffset, boolean allowsRepair) {
    boolean matchesLongerPrefix =
        errorIndex == lexemes.size() || lexemes.get(errorIndex).start() >= sentenceErrorOffset;
    if (lexemes.isEmpty()
        || (startsWithCommand()
            && (matchesLongerPrefix || !SENTENCE_SUBJECTS.contains(lexemes.getFirst().type())))) {
      return Optional.of(createError());
    }
    if (!allowsRepair) {
      return Optional.empty();
    }
    return findLexicalError()
        .or(
            () ->
                text.length() <= MAX_REPAIR_LENGTH
                    ? findMisspelledKeyword().or(this::findMissingPrefix)
                    : Optional.empty())
        .or(
            () ->
                matchesLongerPrefix
                        && matcher.getPreferredConfigurations().getFirst().keywordCount() > 1
                    ? findInvalidTime()
                    : Optional.empty());
  }

  boolean startsWithCommand() {
    return StatementCatalog.EXAMPLES.stream()
        .anyMatch(
            example -> LineKind.startsWithWord(example.shortForm(), lexemes.getFirst().getText()));
  }

  private Optional<InvalidStatementException> findLexicalError() {
    for (Lexeme lexeme : lexemes) {
      if (lexeme.type() == LineLexer.UNCLOSED) {
        return Optional.of(
            createError(lexeme, "unterminated quoted name", "end the name with a \""));
      }
      if (lexeme.type() == LineLexer.INVALID) {
        return Optional.of(
            createCharacterError(
                lexeme.start() + Math.max(0, Names.findInvalidCharacter(lexeme.getText()))));
      }
    }
    return Optional.empty();
  }

  private InvalidStatementException createCharacterError(int offset) {
    String character = Character.toString(text.codePointAt(offset));
    int end = offset + character.length();
    if (Encodings.findInvalidCharacter(character) >= 0) {
      return createError(offset, end, Encodings.INVALID_TEXT_ERROR, Encodings.UTF_8_HINT, null);
    }
    String hint =
        switch (character) {
          case "<", ">" -> "a <placeholder> requires a column of that name under Examples";
          case ";" -> "write one statement on each line, and separate list entries with commas";
          default -> DiagnosticHints.QUOTE_NAME;
        };
    return createError(offset, end, "unexpected character " + quoteText(character), hint, null);
  }

  /** Finds a single edit after which the line parses. */
  private Optional<InvalidStatementException> findRepair() {
    return findMisspelledKeyword()
        .or(this::findMissingPrefix)
        .or(this::findExtraPrefix)
        .or(this::findTrailingPunctuation);
  }

  private Optional<InvalidStatementException> findMisspelledKeyword() {
    InvalidStatementException bestRepair = null;
    int minDistance = Integer.MAX_VALUE;
    for (Lexeme lexeme : lexemes.subList(0, Math.min(errorIndex + 1, lexemes.size()))) {
      String prefix = text.substring(0, lexeme.start());
      var keywords =
          new ArrayList<>(
              KeywordSuggester.listKeywords(new AtnPrefixMatcher(prefix).getConfigurations()));
      if (prefix.isEmpty()) {
        keywords.add(LineKind.KEYWORD);
      }
      for (String keyword : keywords) {
        int distance = SpellingSuggester.computeDistance(lexeme.getText(), keyword);
        boolean isSimilar =
            distance > 0
                && distance <= SpellingSuggester.getMaxDistance(lexeme.getText())
                && distance < keyword.length()
                && !isAntonym(lexeme.getText(), keyword);
        if (isSimilar
            && distance < minDistance
            && isValidLine(prefix + keyword + text.substring(lexeme.end()))) {
          bestRepair =
              createError(
                  lexeme.start(),
                  lexeme.end(),
                  "unexpected " + quoteText(lexeme.getText()),
                  SpellingSuggester.formatSuggestion(keyword),
                  keyword);
          minDistance = distance;
        }
      }
    }
    return Optional.ofNullable(bestRepair);
  }

  /** An antonym such as "unqueued" is within the edit distance of a typo of "queued". */
  private static boolean isAntonym(String word, String keyword) {
    return Stream.of("un", "de", "in").anyMatch(prefix -> word.equalsIgnoreCase(prefix + keyword));
  }

  private Optional<InvalidStatementException> findMissingPrefix() {
    Lexeme first = lexemes.getFirst();
    return Stream.of("expect ", "job ", "the ")
        .filter(
            prefix ->
                isValidLine(prefix + text)
                    && new AtnPrefixMatcher(prefix + text).getBestPath().getFirst().role()
                        == TokenRole.KEYWORD)
        .findFirst()
        .map(
            prefix ->
                createError(
                    first.start(),
                    first.end(),
                    "missing "
                        + quoteText(prefix.strip())
                        + " before "
                        + quoteText(first.getText()),
                    "write: " + prefix + text,
                    prefix + first.getText()));
  }

  private Optional<InvalidStatementException> findExtraPrefix() {
    if (lexemes.size() < 2 || !isValidLine(text.substring(lexemes.get(1).start()))) {
      return Optional.empty();
    }
    Lexeme first = lexemes.getFirst();
    return Optional.of(
        createError(
            first.start(),
            first.end(),
            "unexpected " + quoteText(first.getText()) + " before the statement",
            "write: " + text.substring(lexemes.get(1).start()),
            ""));
  }

  private Optional<InvalidStatementException> findTrailingPunctuation() {
    int lastIndex = text.length() - 1;
    if (".,:".indexOf(text.charAt(lastIndex)) < 0 || !isValidLine(text.substring(0, lastIndex))) {
      return Optional.empty();
    }
    return Optional.of(
        createError(
            lastIndex,
            text.length(),
            "unexpected " + quoteText(text.substring(lastIndex)) + " after the statement",
            "write: " + text.substring(0, lastIndex),
            ""));
  }

  private static boolean isValidLine(String line) {
    return LineKind.of(line) == LineKind.TITLE || new AtnPrefixMatcher(line).isStatement();
  }

  /** Reports a partly valid time, such as "2 huors" or "9:3o", as a whole. */
  private Optional<InvalidStatementException> findInvalidTime() {
    SemanticToken last =
        matcher.getSemanticTokens().reversed().stream()
            .filter(token -> token.role() != TokenRole.COMMENT)
            .findFirst()
            .orElse(null);
    Lexeme next = errorIndex < lexemes.size() ? lexemes.get(errorIndex) : null;
    boolean isAtDelimiter =
        next == null
            || next.type() == LineLexer.COMMA
            || next.type() == LineLexer.BAR
            || LineLexer.isKeyword(next.type());
    boolean isTimeComplete = matcher.getNextRoles().stream().anyMatch(role -> !role.isTime());
    if (last == null || !last.role().isTime() || (isTimeComplete && isAtDelimiter)) {
      return Optional.empty();
    }
    int end = next == null ? last.end() : next.end();
    return Optional.of(
        createError(
            last.start(),
            end,
            "expected "
                + last.role().description
                + ", got "
                + quoteText(text.substring(last.start(), end)),
            last.role().hint,
            null));
  }

  private InvalidStatementException createUnexpectedTokenError() {
    List<Configuration> configurations = matcher.getPreferredConfigurations();
    if (configurations.getFirst().keywordCount() == 0) {
      int end = lexemes.get(Math.min(errorIndex, lexemes.size() - 1)).end();
      return createError(
          0,
          end,
          "no statement starts with " + quoteText(text.substring(0, end)),
          suggestExample(),
          null);
    }
    Lexeme last = lexemes.get(errorIndex - 1);
    if (lexemes.getFirst().type() == LineLexer.RACE && NON_EVENT_KEYWORDS.contains(last.type())) {
      return createError(last, quoteText(last.getText()) + " is not allowed in a race", RACE_HINT);
    }
    List<TokenRole> valueRoles =
        matcher.getNextRoles().stream().filter(role -> role != TokenRole.KEYWORD).toList();
    String hint =
        valueRoles.size() == 1 && !valueRoles.getFirst().isName()
            ? valueRoles.getFirst().hint
            : suggestExample();
    if (errorIndex == lexemes.size()) {
      return createError(
          last.end(),
          last.end(),
          "expected " + formatAlternatives(valueRoles) + " after " + quoteText(last.getText()),
          hint,
          null);
    }
    Lexeme actual = lexemes.get(errorIndex);
    if (configurations.stream().anyMatch(Configuration::isAccepting)) {
      return createError(
          actual,
          "unexpected " + quoteText(actual.getText()) + " after " + quoteText(last.getText()),
          suggestForTrailingToken(
              actual, requireNonNull(configurations.getFirst().previous()).role()));
    }
    return createError(
        actual,
        "expected " + formatAlternatives(valueRoles) + ", got " + quoteText(actual.getText()),
        hint);
  }

  /** Returns the hint for a {@code token} that follows a complete statement. */
  private String suggestForTrailingToken(Lexeme token, TokenRole previousRole) {
    String prefix = text.substring(0, lexemes.get(errorIndex - 1).end());
    String suffix = text.substring(token.start());
    if (text.length() <= MAX_REPAIR_LENGTH) {
      for (String separator : List.of(" at ", ", ", " then ")) {
        if (isValidLine(prefix + separator + suffix)) {
          return "if that is what you mean, write: " + prefix + separator + suffix;
        }
      }
    }
    if (token.getText().startsWith("#") || token.getText().startsWith("//")) {
      return "a comment after a statement starts with a # that has a space on both sides";
    }
    if (lexemes.getFirst().type() == LineLexer.RACE) {
      return RACE_HINT;
    }
    return previousRole == TokenRole.REASON
            || (previousRole.isName() && !LineLexer.isKeyword(token.type()))
        ? previousRole.hint
        : suggestExample();
  }

  private String formatAlternatives(List<TokenRole> valueRoles) {
    var alternatives = new ArrayList<String>();
    for (TokenRole role : valueRoles) {
      if (valueRoles.stream()
          .noneMatch(other -> other != role && other.acceptsKind(role.getSymbolKind()))) {
        alternatives.add(role.description);
      }
    }
    for (String keyword : matcher.getNextKeywords()) {
      if (valueRoles.isEmpty() || !List.of("a", "the", ":").contains(keyword)) {
        alternatives.add(quoteText(keyword));
      }
    }
    return alternatives.size() > MAX_LISTED_ALTERNATIVES
        ? "the rest of a statement"
        : Messages.formatSeries(alternatives, "or");
  }

  /**
   * Returns the example that shares the most keywords with the line. The first token breaks ties.
   */
  private String suggestExample() {
    Set<Integer> keywordTypes =
        lexemes.stream()
            .map(Lexeme::type)
            .filter(type -> LineLexer.isKeyword(type) && type != LineLexer.ARTICLE)
            .collect(Collectors.toSet());
    String bestHint = DiagnosticHints.LIST_STATEMENTS;
    int bestScore = 0;
    for (String example : StatementCatalog.listTexts()) {
      List<Integer> types =
          new AtnPrefixMatcher(example).getLexemes().stream().map(Lexeme::type).toList();
      int sharedCount = (int) types.stream().distinct().filter(keywordTypes::contains).count();
      int score =
          2 * sharedCount
              + (sharedCount > 0 && types.getFirst() == lexemes.getFirst().type() ? 1 : 0);
      if (score > bestScore) {
        bestHint = "for example: " + example;
        bestScore = score;
      }
    }
    return bestHint;
  }

  private InvalidStatementException createError(Lexeme lexeme, String problem, String hint) {
    return createError(lexeme.start(), lexeme.end(), problem, hint, null);
  }

  private InvalidStatementException createError(
      int start, int end, String problem, String hint, @Nullable String replacement) {
    return new InvalidStatementException(
        ErrorCode.SYNTAX, Location.Span.ofChars(text, start, end), problem, hint, replacement);
  }
}
