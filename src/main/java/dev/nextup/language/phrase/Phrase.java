package dev.nextup.language.phrase;

import static java.util.Objects.requireNonNull;

import dev.nextup.language.ast.Statement;
import dev.nextup.language.diagnostic.DiagnosticHints;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.AtnPrefixMatcher.Lexeme;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.Parser;
import dev.nextup.text.Encodings;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import dev.nextup.text.SpellingSuggester;
import dev.nextup.text.Whitespace;
import io.cucumber.cucumberexpressions.CucumberExpressionException;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterType;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A definition such as {@code phrase {person} grabs {model} => request {person} {model}}. */
public final class Phrase {
  /** An argument, with char offsets in the text that was matched. */
  public record Argument(String parameter, ParameterKind kind, String text, int start, int end) {}

  private static final String ARROW = "=>";
  private static final int MAX_LENGTH = 1000;
  private static final int MAX_PARAMETERS = 8;
  private static final int MAX_CACHE_SIZE = 1 << 12;

  /** Set-up lines are parsed again for each scenario. */
  private static final Map<SourceRange, Phrase> CACHE = new ConcurrentHashMap<>();

  private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\\\)\\{([^{}]*)}");
  private static final Pattern SEGMENT = Pattern.compile("(?:\\\\.|\\([^)]*\\)|\\S)++");
  private static final Pattern STATEMENT =
      Pattern.compile("(?:[\"“”„](?:\\\\.|[^\"“”\\\\])*+[\"“”]|[^;])++");

  private final SourceRange range;
  private final String expression;

  private final Map<String, ParameterKind> parameters = new LinkedHashMap<>();
  private final List<String> templates = new ArrayList<>();

  /** The longest word that every match contains, case-folded. It may be empty. */
  private final String requiredWord;

  private final Pattern greedyPattern;
  private final Pattern reluctantPattern;

  private Phrase(SourceRange range) {
    this.range = range;
    String text = range.getContent();
    checkEncoding(text);
    int arrow = text.indexOf(ARROW);
    if (text.length() > MAX_LENGTH) {
      throw createError(
          0,
          text.length(),
          "a phrase can have at most " + MAX_LENGTH + " characters, got " + text.length(),
          "split it into several phrases");
    }
    int start = Whitespace.skipForward(text, LineKind.PHRASE_KEYWORD.length(), text.length());
    if (arrow <= start) {
      throw createError(
          0,
          text.length(),
          arrow < 0
              ? "expected \"=>\" and the statements that the phrase means"
              : "expected a phrase before \"=>\"",
          "for example: phrase {person} grabs a/an {model} => request {person} {model}");
    }
    expression = Names.normalizeName(Whitespace.stripWhitespace(text.substring(start, arrow)));

    requiredWord =
        SEGMENT
            .matcher(expression)
            .results()
            .map(MatchResult::group)
            .filter(segment -> segment.matches("[A-Za-z0-9]+"))
            .max(Comparator.comparingInt(String::length))
            .map(Names::foldCase)
            .orElse("");
    declareParameters(start, arrow);
    String regex = compileExpression(expression, start, arrow);
    greedyPattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    reluctantPattern =
        Pattern.compile(
            regex.replace(
                ParameterKind.ADDITIONAL_WORDS, "(?:" + ParameterKind.ADDITIONAL_WORDS + "?)??"),
            greedyPattern.flags());
    parseTemplates(arrow + ARROW.length());
  }

  /**
   * Parses a line that starts with {@code phrase}.
   *
   * @throws InvalidStatementException if the definition is invalid
   */
  public static Phrase parseDefinition(SourceRange range) {
    if (CACHE.size() >= MAX_CACHE_SIZE) {
      CACHE.clear();
    }
    return CACHE.computeIfAbsent(range, Phrase::new);
  }

  /** Rejects {@code line} if it was saved in another encoding. No step could match it. */
  static void checkEncoding(String line) {
    int index = Encodings.findInvalidCharacter(line);
    if (index >= 0) {
      throw new InvalidStatementException(
          ErrorCode.INVALID_PHRASE,
          Location.Span.ofChars(line, index, index + 1),
          Encodings.INVALID_TEXT_ERROR,
          Encodings.UTF_8_HINT);
    }
  }

  private void declareParameters(int start, int end) {
    Matcher matcher = PLACEHOLDER.matcher(range.getContent()).region(start, end);
    while (matcher.find()) {
      ParameterKind kind = ParameterKind.findKind(matcher.group(1));
      if (kind == null) {
        List<String> names = Stream.of(ParameterKind.values()).map(ParameterKind::getName).toList();
        throw createError(
            matcher.start(),
            matcher.end(),
            "unknown parameter " + matcher.group(),
            SpellingSuggester.suggestOrElse(
                matcher.group(1),
                names,
                "the parameters are " + Messages.formatSeries(names, "and")));
      }
      if (parameters.put(matcher.group(1), kind) != null) {
        throw createError(
            matcher.start(),
            matcher.end(),
            "the parameter " + matcher.group() + " occurs twice",
            "add a digit to the second: {" + kind.getName() + "2}");
      }
    }
    if (parameters.size() > MAX_PARAMETERS) {
      throw createError(
          start,
          end,
          "a phrase can have at most " + MAX_PARAMETERS + " parameters, got " + parameters.size(),
          "split it into several phrases");
    }
    if (PLACEHOLDER.matcher(expression).replaceAll("").isBlank()) {
      throw createError(
          start,
          end,
          "a phrase needs at least one word besides its parameters",
          "add the words that identify it");
    }
  }

  /** Returns the expression's regex, which accepts any spacing and either apostrophe. */
  private String compileExpression(String source, int start, int end) {
    var registry = new ParameterTypeRegistry(Locale.ROOT);
    // The prefix avoids the library's own {int}, which has a different regex.
    parameters.forEach(
        (name, kind) ->
            registry.defineParameterType(
                new ParameterType<>(
                    "_" + name, kind.getRegex(), String.class, (String text) -> text)));
    try {
      // The optional space prevents a text between slashes from being taken as a regex.
      String regex =
          new ExpressionFactory(registry)
              .createExpression(
                  "( )"
                      + PLACEHOLDER
                          .matcher(source.replaceFirst("(?<=[^.])\\.$", ""))
                          .replaceAll("{_$1}")
                          .replaceFirst("\\$$", "\\$( )"))
              .getRegexp()
              .pattern();
      return regex.replace(" ", "\\h+").replaceAll("['’]", "['’]");
    } catch (CucumberExpressionException e) {
      List<String> lines = String.valueOf(e.getMessage()).lines().toList();
      throw createError(
          start,
          end,
          "invalid Cucumber Expression: " + lines.get(Math.max(0, lines.size() - 2)),
          lines.getLast());
    }
  }

  private void parseTemplates(int start) {
    String text = range.getContent();
    List<Lexeme> lexemes = Lexeme.tokenize(text.substring(start));
    Matcher matcher =
        STATEMENT
            .matcher(text)
            .region(start, start + (lexemes.isEmpty() ? 0 : lexemes.getLast().end()));
    while (matcher.find()) {
      int first = Whitespace.skipForward(text, matcher.start(), matcher.end());
      int last = Whitespace.skipBackward(text, first, matcher.end());
      if (first < last) {
        templates.add(text.substring(first, last));
        validateTemplate(first, last);
      }
    }
    if (templates.isEmpty()) {
      throw createError(
          start - ARROW.length(),
          start,
          "expected a statement after \"=>\"",
          "separate several statements with semicolons");
    }
  }

  private void validateTemplate(int start, int end) {
    String template = templates.getLast();
    for (Lexeme lexeme : Lexeme.tokenize(template)) {
      if (Names.startsWithQuote(lexeme.getText()) && PLACEHOLDER.matcher(lexeme.getText()).find()) {
        throw createError(
            start + lexeme.start(),
            start + lexeme.end(),
            "a parameter cannot be in quotes",
            "remove the quotes; an argument is always one value");
      }
    }
    List<String> names = List.copyOf(parameters.keySet());
    String sample =
        substituteArguments(
            template,
            placeholder -> {
              ParameterKind kind = parameters.get(placeholder.group(1));
              if (kind == null) {
                throw createError(
                    start + placeholder.start(),
                    start + placeholder.end(),
                    "the parameter " + placeholder.group() + " is not on the left of \"=>\"",
                    names.isEmpty()
                        ? "the phrase has no parameters"
                        : "its parameters are " + Messages.formatSeries(names, "and"));
              }
              return kind.formatValue(kind.formatSample(names.indexOf(placeholder.group(1))));
            });
    if (Parser.parseStatement(sample)
        instanceof Statement.Invalid(InvalidStatementException error)) {
      throw createError(
          start,
          end,
          Messages.quoteText(template) + " is not a short statement: " + error.getProblem(),
          DiagnosticHints.LIST_STATEMENTS);
    }
  }

  private static String substituteArguments(String template, Function<MatchResult, String> values) {
    return PLACEHOLDER
        .matcher(template)
        .replaceAll(placeholder -> Matcher.quoteReplacement(values.apply(placeholder)));
  }

  private InvalidStatementException createError(int start, int end, String problem, String hint) {
    return new InvalidStatementException(
        ErrorCode.INVALID_PHRASE,
        Location.Span.ofChars(range.getContent(), start, end),
        problem,
        hint);
  }

  public SourceRange getRange() {
    return range;
  }

  /** Returns whether the left sides differ at most in letter case. */
  boolean hasSameExpression(Phrase other) {
    return expression.equalsIgnoreCase(other.expression);
  }

  /** Returns false if {@code foldedText} cannot match, which is much faster than matching it. */
  boolean mayMatch(String foldedText) {
    return foldedText.contains(requiredWord);
  }

  String formatPosition() {
    return range.file() + ":" + range.line();
  }

  String formatReference() {
    return Messages.quoteText(expression) + " (" + formatPosition() + ")";
  }

  /**
   * Returns the arguments if this phrase matches all of {@code text}, and otherwise null.
   *
   * @throws InvalidStatementException if matching exceeds the limit on backtracking
   */
  @Nullable List<Argument> matchText(String text) {
    return text.length() > MAX_LENGTH ? null : listArguments(greedyPattern, text);
  }

  /** Returns the words, and the parameters in braces, that may follow {@code prefix}. */
  public List<String> listNextWords(String prefix) {
    var nextWords = new ArrayList<String>();
    Matcher segment = SEGMENT.matcher(expression);
    while (segment.find() && prefix.length() <= MAX_LENGTH) {
      String preceding = expression.substring(0, segment.start());
      if (preceding.isEmpty() ? prefix.isEmpty() : matchesPrefix(preceding, prefix)) {
        Collections.addAll(
            nextWords, segment.group().replaceAll("(?<!\\\\)[()]", "").split("(?<!\\\\)/", -1));
      }
    }
    return nextWords;
  }

  private boolean matchesPrefix(String partialExpression, String prefix) {
    try {
      return Pattern.compile(compileExpression(partialExpression, 0, 0), greedyPattern.flags())
          .matcher(new MeteredText(prefix))
          .matches();
    } catch (MeteredText.ReadLimitException e) {
      return false;
    }
  }

  /** Returns whether the names in {@code text} have only one possible split. */
  boolean hasUniqueMatch(String text, List<Argument> arguments) {
    return arguments.equals(listArguments(reluctantPattern, text));
  }

  private @Nullable List<Argument> listArguments(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(new MeteredText(text));
    try {
      if (!matcher.matches()) {
        return null;
      }
    } catch (MeteredText.ReadLimitException e) {
      throw new InvalidStatementException(
          ErrorCode.LIMIT_EXCEEDED,
          Location.STATEMENT,
          "matching this step to the phrase "
              + formatReference()
              + " exceeds the limit on backtracking",
          "separate its parameters with words, and remove repeated optional text and alternatives");
    }
    var arguments = new ArrayList<Argument>();
    parameters.forEach(
        (name, kind) -> {
          int group = arguments.size() + 1;
          arguments.add(
              new Argument(
                  name, kind, matcher.group(group), matcher.start(group), matcher.end(group)));
        });
    return arguments;
  }

  /** Returns the statements, given the short form of the value of each parameter. */
  List<String> formatStatements(Map<String, String> values) {
    return templates.stream()
        .map(
            template ->
                substituteArguments(
                    template, placeholder -> requireNonNull(values.get(placeholder.group(1)))))
        .toList();
  }
}
