package dev.nextup.language.parser;

import static java.util.Objects.requireNonNull;

import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.Step;
import dev.nextup.language.ast.StepKeyword;
import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.text.Names;
import dev.nextup.text.Whitespace;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses a step: a statement in the context of its keyword and its table. */
public final class StepParser {
  private static final Map<String, StepKeyword> KEYWORDS =
      Map.of(
          "given",
          StepKeyword.GIVEN,
          "when",
          StepKeyword.WHEN,
          "then",
          StepKeyword.THEN,
          "and",
          StepKeyword.CONTINUATION,
          "but",
          StepKeyword.CONTINUATION);

  private StepParser() {}

  /** Parses a line outside Gherkin, which may start with an English step keyword. */
  public static Step parseStep(SourceRange range) {
    String text = range.getContent();
    Statement statement = Parser.parseIfMatching(text);
    // The grammar accepts any word as a name, but "And claims the pixel" is not about "And".
    int start =
        statement instanceof Statement.Unparsed
                || LineKind.startsWithWord(text, "and")
                || LineKind.startsWithWord(text, "but")
            ? findKeywordEnd(text)
            : 0;
    if (start == 0) {
      return new Step(range, statement);
    }
    return parseStep(
        range.slice(start, text.length()),
        requireNonNull(
            KEYWORDS.get(Names.foldCase(Whitespace.stripWhitespace(text.substring(0, start))))));
  }

  /** Returns the offset of the text after a step keyword, or 0 if {@code text} starts with none. */
  public static int findKeywordEnd(String text) {
    for (String keyword : KEYWORDS.keySet()) {
      if (text.length() > keyword.length() && LineKind.startsWithWord(text, keyword)) {
        return Whitespace.skipForward(text, keyword.length(), text.length());
      }
    }
    return 0;
  }

  public static Step parseStep(SourceRange range, StepKeyword keyword) {
    return applyKeyword(range, Parser.parseIfMatching(range.getContent()), keyword);
  }

  /** Returns whether {@code step} parses only as the short form, for any declared names. */
  public static boolean isShortForm(Step step) {
    Statement statement = step.statement();
    if (!(statement instanceof Statement.Act || statement instanceof Expectation)) {
      return !(statement instanceof Statement.Unparsed);
    }
    String keyword =
        statement instanceof Statement.Act act ? act.event().verb().getProtocolName() : "expect";
    SourceRange range = step.range();
    int end = range.start() + keyword.length();
    return end < range.end()
        && range.lineText().regionMatches(true, range.start(), keyword, 0, keyword.length())
        && Whitespace.isWhitespace(range.lineText().charAt(end));
  }

  /**
   * Returns {@code step} without its trailing period, if it is then a sentence of the short
   * grammar.
   */
  public static @Nullable Step parseWithoutTrailingPeriod(Step step) {
    String text = step.range().getContent();
    if (!text.endsWith(".") || text.endsWith("..")) {
      return null;
    }
    Step trimmedStep = parseStep(step.range().slice(0, text.length() - 1), step.keyword());
    Statement statement = trimmedStep.statement();
    boolean isCommand =
        (statement instanceof Statement.Act || statement instanceof Expectation)
            && isShortForm(trimmedStep);
    return statement instanceof Statement.Unparsed || isCommand ? null : trimmedStep;
  }

  /** Parses a step that is followed by a table of {@code cells}. */
  public static Step parseStep(
      SourceRange range, StepKeyword keyword, List<List<SourceRange>> cells) {
    return applyKeyword(
        range, Parser.requireParsed(Parser.parseUncached(range.getContent(), cells)), keyword);
  }

  /**
   * Creates the step. After Then, an event or a setting is reparsed as an expectation if possible.
   * Otherwise it is a keyword error, except in an And or But step that is not a timed expectation.
   */
  private static Step applyKeyword(SourceRange range, Statement statement, StepKeyword keyword) {
    if (!keyword.isOutcome()
        || !(statement instanceof Statement.Action || statement instanceof Setting)) {
      return new Step(range, statement, keyword);
    }
    Statement expectation = Parser.parseExpectation(range.getContent());
    if (expectation != null) {
      return new Step(range, expectation, keyword);
    }
    boolean isRejected = keyword == StepKeyword.THEN || isTimedExpectation(range, statement);
    return new Step(
        range,
        isRejected ? new Statement.Invalid(createKeywordError(range, statement)) : statement,
        keyword);
  }

  /** Returns true for {@code job a is cancelled at 5}, whose time no expectation can check. */
  private static boolean isTimedExpectation(SourceRange range, Statement statement) {
    if (!(statement instanceof Statement.Act(Event event, TimeLiteral time)) || time == null) {
      return false;
    }
    String prefix =
        Whitespace.stripWhitespace(
            range.lineText().substring(range.start(), time.location().resolveRange(range).start()));
    return Parser.parseExpectation(prefix.substring(0, prefix.length() - "at".length())) != null;
  }

  private static InvalidStatementException createKeywordError(
      SourceRange range, Statement statement) {
    boolean isSetting = statement instanceof Setting;
    String replacement = isSetting ? "Given" : "When";
    SourceRange keyword =
        SourceRange.ofLine(
            range.file(), range.line(), range.lineText().substring(0, range.start()));
    boolean isEnglish =
        List.of("then", "and", "but").contains(Names.foldCase(keyword.getContent()));
    return new InvalidStatementException(
        ErrorCode.WRONG_KEYWORD,
        isEnglish
            ? new SourceRange(
                range.file(), range.line(), range.lineText(), keyword.start(), keyword.end())
            : range,
        "expected an expectation after Then, got " + (isSetting ? "a setting" : "an event"),
        "write: " + replacement + " " + range.getContent(),
        isEnglish ? replacement : null);
  }
}
