package dev.nextup.language.parser;

import static java.util.Objects.requireNonNull;

import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.grammar.NextupParser;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Parses one statement or one value. It is thread-safe. */
public final class Parser {
  private static final ThreadLocal<Parser> INSTANCES = ThreadLocal.withInitial(Parser::new);
  private static final int MAX_CACHED_LENGTH = 200;
  private static final int CACHE_SIZE = 1 << 12;

  private record CacheEntry(String text, Statement statement) {}

  /** Suites repeat many lines. Entries are immutable, so unsynchronized access is safe. */
  private static final @Nullable CacheEntry[] CACHE = new CacheEntry[CACHE_SIZE];

  /** Stored apart from the entries, so that a cache miss dereferences nothing. */
  private static final int[] CACHED_HASHES = new int[CACHE_SIZE];

  private final LineLexer lexer = new LineLexer();
  private final BufferedTokenStream tokens = new BufferedTokenStream(lexer);
  private final NextupParser antlrParser = new NextupParser(tokens);

  private final ContextCache contexts =
      new ContextCache(source -> parseTokens(source, NextupParser::statement));

  private Parser() {
    antlrParser.removeErrorListeners();
    antlrParser.setErrorHandler(new BailErrorStrategy());
    // The builders read only labelled elements, so no parse tree is needed.
    antlrParser.setBuildParseTree(false);
  }

  /** Returns the statement in {@code text}, or {@link Statement.Invalid}. */
  public static Statement parseStatement(String text) {
    return requireParsed(parseIfMatching(text));
  }

  static Statement requireParsed(Statement statement) {
    return statement instanceof Statement.Unparsed(String text)
        ? new Statement.Invalid(new SyntaxErrorAnalyzer(text).createError())
        : statement;
  }

  /**
   * Returns the short-form syntax error of {@code text}, or null if it is closer to a sentence.
   *
   * @param sentenceErrorOffset the offset at which parsing it as a sentence fails
   * @param allowsRepair whether to include a line that a single edit makes valid
   */
  public static @Nullable InvalidStatementException findShortFormError(
      String text, int sentenceErrorOffset, boolean allowsRepair) {
    return new SyntaxErrorAnalyzer(text)
        .findShortFormError(sentenceErrorOffset, allowsRepair)
        .orElse(null);
  }

  /**
   * As {@link #parseStatement}, but returns {@link Statement.Unparsed} in place of a syntax error.
   */
  static Statement parseIfMatching(String text) {
    int index = text.hashCode() & (CACHE_SIZE - 1);
    CacheEntry entry = CACHED_HASHES[index] == text.hashCode() ? CACHE[index] : null;
    if (entry != null && entry.text.equals(text)) {
      return entry.statement;
    }
    Statement statement = parseUncached(text, null);
    if (text.length() <= MAX_CACHED_LENGTH) {
      CACHE[index] = new CacheEntry(text, statement);
      CACHED_HASHES[index] = text.hashCode();
    }
    return statement;
  }

  static Statement parseUncached(String text, @Nullable List<List<SourceRange>> tableCells) {
    try {
      var builder =
          new StatementBuilder(tableCells == null ? null : new DataTableParser(tableCells));
      NextupParser.StatementContext context =
          text.length() <= ContextCache.MAX_LINE_LENGTH && Names.isAscii(text)
              ? INSTANCES.get().contexts.parseLine(text)
              : tryParse(text, NextupParser::statement);
      return context == null ? new Statement.Unparsed(text) : builder.buildStatement(context);
    } catch (InvalidStatementException e) {
      return new Statement.Invalid(e);
    }
  }

  /**
   * Returns the expectation in {@code text}, which is a valid statement, or null if it has none.
   */
  static @Nullable Expectation parseExpectation(String text) {
    var context = tryParse(text, NextupParser::standaloneExpectation);
    return context == null ? null : new StatementBuilder(null).buildExpectation(context.value);
  }

  /** Returns whether {@code text} is {@code this script runs:}, which takes a doc string. */
  public static boolean isScriptStep(String text) {
    NextupParser.StatementContext context = tryParse(text, NextupParser::statement);
    return context != null && context.actionPart instanceof NextupParser.ScriptContext;
  }

  /** Returns whether {@code text} has the syntax of a statement. Its values are not validated. */
  public static boolean isStatement(String text) {
    return tryParse(text, NextupParser::statement) != null;
  }

  /**
   * Parses a duration, such as {@code 30} or {@code 1h30m}, to milliseconds.
   *
   * @throws InvalidStatementException if {@code text} is not a duration
   */
  public static long parseDuration(String text) {
    return LiteralParser.parseDuration(
            parseValue(text, NextupParser::standaloneDuration, TokenRole.DURATION).value)
        .millis();
  }

  /**
   * Parses opening hours, such as {@code 9:00 to 18:00 on weekdays}.
   *
   * @throws InvalidStatementException if {@code text} is invalid or ambiguous
   */
  public static Setting.Opening parseOpeningHours(String text) {
    return LiteralParser.parseHours(
        parseValue(
                text,
                NextupParser::standaloneHours,
                "opening hours",
                "for example: 9:00 to 18:00, or 9am to 6pm on weekdays")
            .value);
  }

  /**
   * Parses a time, such as {@code 150} or {@code Tue 9:30}.
   *
   * @throws InvalidStatementException if {@code text} is not a time
   */
  public static TimeLiteral parseTime(String text) {
    return LiteralParser.parseTime(
        parseValue(text, NextupParser::standaloneTime, TokenRole.TIME).value);
  }

  static int parseToken(String text) {
    return requireNonNull(
        LiteralParser.parseToken(
            parseValue(text, NextupParser::standaloneCount, TokenRole.COUNT).value));
  }

  static String parseName(String text) {
    return LiteralParser.parseName(
            parseValue(text, NextupParser::standaloneName, TokenRole.SUBJECT).value)
        .text();
  }

  /** Returns whether the first word of {@code text} is that of a statement in the short form. */
  public static boolean startsWithCommand(String text) {
    return new SyntaxErrorAnalyzer(text).startsWithCommand();
  }

  /** Returns whether the first token of {@code text} is a keyword other than an article. */
  public static boolean startsWithKeyword(String text) {
    int type = INSTANCES.get().lexer.resetTo(text).nextToken().getType();
    return LineLexer.isKeyword(type) && type != LineLexer.ARTICLE;
  }

  private static <T> T parseValue(String text, Function<NextupParser, T> rule, TokenRole role) {
    return parseValue(text, rule, role.description, role.hint);
  }

  private static <T> T parseValue(
      String text, Function<NextupParser, T> rule, String description, String hint) {
    T context = tryParse(text, rule);
    if (context == null) {
      throw new InvalidStatementException(
          ErrorCode.SYNTAX,
          Location.STATEMENT,
          "expected " + description + ", got " + Messages.quoteText(text),
          hint);
    }
    return context;
  }

  private static <T> @Nullable T tryParse(String text, Function<NextupParser, T> rule) {
    Parser parser = INSTANCES.get();
    return parser.parseTokens(parser.lexer.resetTo(text), rule);
  }

  /** SLL prediction is faster and is correct whenever it succeeds. Full LL is the fallback. */
  private <T> @Nullable T parseTokens(TokenSource source, Function<NextupParser, T> rule) {
    tokens.setTokenSource(source);
    T context = tryRule(rule, PredictionMode.SLL);
    return context != null ? context : tryRule(rule, PredictionMode.LL);
  }

  private <T> @Nullable T tryRule(Function<NextupParser, T> rule, PredictionMode mode) {
    antlrParser.reset();
    antlrParser.getInterpreter().setPredictionMode(mode);
    try {
      return rule.apply(antlrParser);
    } catch (ParseCancellationException e) {
      return null;
    }
  }
}
