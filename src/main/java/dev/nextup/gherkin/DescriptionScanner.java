package dev.nextup.gherkin;

import dev.nextup.gherkin.Dialect.KeywordKind;
import dev.nextup.gherkin.Dialect.KeywordMatch;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.Parser;
import dev.nextup.language.sentence.Sentence;
import dev.nextup.text.Messages;
import dev.nextup.text.SpellingSuggester;
import dev.nextup.text.Whitespace;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the end of the description under a title, and reports any steps that would be parsed as
 * part of it.
 *
 * <p>Gherkin reads every line up to the next exact keyword as description. Prose can also parse as
 * a statement, so a line is classified by its punctuation and by the adjacent lines.
 */
final class DescriptionScanner {
  /** A first word, after any list marker and with any punctuation that follows it. */
  private static final Pattern FIRST_WORD =
      Pattern.compile("[^\\p{L}]*+([\\p{L}\\p{M}]++)[ :,.;-]*+");

  private static final Pattern LABEL = Pattern.compile("[^ :]+(?: [^ :]+)? ?:.*");
  private static final String PROSE_HINT = "; if the line is a description, end it with a period";

  /** A line that is neither blank nor a comment. {@code body} is the text after any keyword. */
  private record Line(SourceRange range, @Nullable KeywordMatch match, String body) {
    boolean hasKind(KeywordKind kind) {
      return match != null && match.kind() == kind;
    }

    boolean hasTitleKeyword() {
      return match != null && match.kind() != KeywordKind.STEP;
    }

    boolean isExactStep() {
      return match != null && match.kind() == KeywordKind.STEP && match.isExact();
    }

    boolean isStatementStep() {
      return hasKind(KeywordKind.STEP) && isStatement(body);
    }

    boolean isAdjacentTo(Line next) {
      return next.range.line() == range.line() + 1;
    }

    boolean endsSentence() {
      return !body.isEmpty() && ".,;!?。".indexOf(body.charAt(body.length() - 1)) >= 0;
    }

    String getKeyword() {
      return match == null ? "" : match.keyword();
    }

    String getText() {
      return range.getContent();
    }
  }

  private final NormalizedFeatureSource source;
  private final Dialect dialect;
  private final KeywordKind section;
  private final List<Diagnostic> diagnostics;

  DescriptionScanner(
      NormalizedFeatureSource source, KeywordKind section, List<Diagnostic> diagnostics) {
    this.source = source;
    this.dialect = source.getDialect();
    this.section = section;
    this.diagnostics = diagnostics;
  }

  /** Returns the last line number of the description under {@code titleLine}. */
  int findLastLine(int titleLine) {
    boolean isInCodeBlock = false;
    Line previous = null;
    Line line = readLineAfter(titleLine);
    while (!isTerminator(line)) {
      Line next = readLineAfter(line.range.line());
      if (NormalizedFeatureSource.isDocStringDelimiter(line.range)) {
        isInCodeBlock = !isInCodeBlock;
      } else if (!isInCodeBlock) {
        if (line.hasTitleKeyword()
            ? isInexactTitle(line, next)
            : isInexactStep(previous, line, next)) {
          break;
        }
        if (section.containsSteps()) {
          validateStepKeyword(previous, line, next);
        } else {
          validateStepPosition(previous, line, next);
        }
      }
      previous = line;
      line = next;
    }
    return line.range.line() - 1;
  }

  /** Returns an empty line at the end of the file. */
  private Line readLineAfter(int lineNumber) {
    for (int number = lineNumber + 1; number <= source.getLineCount(); number++) {
      SourceRange range = source.getLine(number);
      if (range.start() < range.end() && range.lineText().charAt(range.start()) != '#') {
        KeywordMatch match = dialect.matchKeyword(range.lineText(), range.start());
        return new Line(
            range, match, range.lineText().substring(match == null ? 0 : match.end()).strip());
      }
    }
    return new Line(SourceRange.ofLine("", source.getLineCount() + 1, ""), null, "");
  }

  /** Whether Gherkin's parser ends the description at {@code line}. */
  private boolean isTerminator(Line line) {
    if (line.match != null) {
      return line.match.isExact() && canFollowSection(line.match.kind());
    }
    return line.body.isEmpty()
        || line.body.startsWith("@")
        || (section == KeywordKind.EXAMPLES && line.body.startsWith("|"));
  }

  private boolean canFollowSection(KeywordKind kind) {
    return switch (kind) {
      case FEATURE -> false;
      case RULE, SCENARIO -> true;
      case BACKGROUND -> section == KeywordKind.FEATURE || section == KeywordKind.RULE;
      case EXAMPLES -> section == KeywordKind.SCENARIO || section == KeywordKind.EXAMPLES;
      case STEP -> section.containsSteps();
    };
  }

  /** Whether a line such as "scenario: x" is a title. Reports it if it could also be prose. */
  private boolean isInexactTitle(Line line, Line next) {
    if (line.match == null || !canFollowSection(line.match.kind())) {
      return false;
    }
    Line following = next;
    while (following.match == null && !isTerminator(following) && !following.body.startsWith("|")) {
      following = readLineAfter(following.range.line());
    }
    if (line.hasKind(KeywordKind.EXAMPLES)) {
      return following.match == null && following.body.startsWith("|");
    }
    boolean hasSteps =
        following.hasKind(KeywordKind.STEP)
            && (following.isStatementStep()
                || !isProse(following, readLineAfter(following.range.line())));
    // As prose, "rule:" has an effect only if its Background then applies to later rules.
    boolean isTitle =
        line.hasKind(KeywordKind.RULE)
            ? (section.containsSteps()
                ? !hasSteps
                : following.hasKind(KeywordKind.BACKGROUND) && hasRuleAfter(following))
            : hasSteps;
    if (isTitle && (section.containsSteps() || line.hasKind(KeywordKind.RULE))) {
      reportAmbiguity(line, "a title", "; if the line is a description, reword it");
    }
    return isTitle;
  }

  private boolean hasRuleAfter(Line start) {
    Line line = start;
    while (!line.hasKind(KeywordKind.RULE) && line.range.line() <= source.getLineCount()) {
      line = readLineAfter(line.range.line());
    }
    return line.hasKind(KeywordKind.RULE);
  }

  /** Whether a line such as "given x" is a step. Reports it if it could also be prose. */
  private boolean isInexactStep(@Nullable Line previous, Line line, Line next) {
    if (!section.containsSteps() || !line.hasKind(KeywordKind.STEP) || isProse(line, next)) {
      return false;
    }
    boolean isStatement = isStatement(line.body);
    boolean isContinuation = continuesSentence(previous, line);
    if (!isStatement
        && (isContinuation
            || line.body.contains(",")
            || (next.isExactStep() && !line.isAdjacentTo(next)))) {
      return false;
    }
    if (next.isExactStep() && (isContinuation || !isStatement)) {
      reportAmbiguity(line, "a step", PROSE_HINT);
    }
    return true;
  }

  /** Reports a line above the first step that is a statement with a missing or invalid keyword. */
  private void validateStepKeyword(@Nullable Line previous, Line line, Line next) {
    if (section == KeywordKind.BACKGROUND
        && line.match == null
        && line.body.contains(":")
        && next.hasKind(KeywordKind.STEP)
        && reportMisspelledTitle(line)) {
      return;
    }
    if (line.match != null || isProse(line, next)) {
      return;
    }
    if (isStatement(line.body) || isSentenceInStepPosition(previous, line, next)) {
      boolean isSeparateParagraph =
          !line.isAdjacentTo(next)
              && dialect.isGivenKeyword(next.getKeyword())
              && (Character.isUpperCase(line.body.charAt(0)) || continuesSentence(previous, line));
      if (!isSeparateParagraph) {
        reportError(
            line.range,
            "missing step keyword: this line would be ignored",
            formatStepHint(dialect) + PROSE_HINT);
      }
      return;
    }
    Matcher word = FIRST_WORD.matcher(line.body);
    if (!word.lookingAt()) {
      return;
    }
    List<String> keywords = dialect.listKeywords(KeywordKind.STEP::equals);
    Optional<String> keyword =
        SpellingSuggester.findClosest(word.group(1), keywords)
            .filter(closest -> hasStepAt(line.body, word.end()));
    int end = word.group().stripTrailing().length();
    // A keyword of several words, or one with no space after it.
    for (String candidate : keywords) {
      int length = candidate.length();
      if (keyword.isEmpty()
          && line.body.length() > length
          && SpellingSuggester.computeDistance(line.body.substring(0, length), candidate)
              <= (candidate.contains(" ") ? 2 : 0)
          && hasStepAt(line.body, length)) {
        keyword = Optional.of(candidate);
        end = length;
      }
    }
    if (keyword.isPresent()) {
      SourceRange range = line.range.slice(0, end);
      reportError(
          range,
          "invalid step keyword "
              + Messages.quoteText(range.getContent())
              + ": this line would be ignored",
          "start the line with " + Messages.quoteText(keyword.get() + " "));
    } else if (line.body.startsWith("*") && hasStepAt(line.body, 1)) {
      reportError(
          line.range,
          "missing space after \"*\": this line would be ignored",
          "start the line with \"* \"");
    }
  }

  /**
   * Prose often parses as a sentence. It is classified as a step only directly above a step, if it
   * starts in lower case or the step cannot be a scenario's first.
   */
  private boolean isSentenceInStepPosition(@Nullable Line previous, Line line, Line next) {
    return next.hasKind(KeywordKind.STEP)
        && line.isAdjacentTo(next)
        && !continuesSentence(previous, line)
        && (Character.isLowerCase(line.body.charAt(0))
            || dialect.isConjunction(next.getKeyword())
            || dialect.isThenKeyword(next.getKeyword()))
        && Sentence.isSentence(replacePlaceholders(line.body));
  }

  /** Reports a step in the description of a Feature, a Rule or an Examples block. */
  private void validateStepPosition(@Nullable Line previous, Line line, Line next) {
    if (!line.hasKind(KeywordKind.STEP) || (previous != null && previous.isStatementStep())) {
      return;
    }
    boolean isBullet = line.getKeyword().equals(Dialect.BULLET);
    boolean isStatement = isStatement(line.body) && !isProse(line, next);
    boolean hasSecondStep = next.hasKind(KeywordKind.STEP) && line.isAdjacentTo(next) && !isBullet;
    if (previous != null
        && previous.match == null
        && (isStatement || hasSecondStep || line.isStatementStep())
        && reportMisspelledTitle(previous)) {
      return;
    }
    // A single line such as "When nobody claims it" is prose, as is a bulleted list.
    boolean isStep =
        dialect.isGivenKeyword(line.getKeyword())
            || dialect.isThenKeyword(line.getKeyword())
            || (hasSecondStep && next.isStatementStep())
            || (previous != null && LABEL.matcher(previous.getText()).matches());
    if (isStatement
        && isStep
        && !isBullet
        && (line.isExactStep() || !continuesSentence(previous, line))) {
      reportError(
          line.range,
          "step outside a scenario: this line would be ignored",
          "add a Scenario: or Background: line above it" + PROSE_HINT);
    }
  }

  /** Reports {@code line} and returns true if it starts like a Scenario or Background title. */
  private boolean reportMisspelledTitle(Line line) {
    List<String> keywords =
        dialect.listKeywords(kind -> kind.containsSteps() && canFollowSection(kind));
    String label = line.body.split(":", 2)[0].strip();
    for (String prefix : List.of(label, label.split(" ", 2)[0])) {
      Optional<String> keyword = SpellingSuggester.findClosest(prefix + ":", keywords);
      if (keyword.isPresent() && !line.endsSentence()) {
        SourceRange range = line.range.slice(0, prefix.length());
        boolean hasColon =
            Whitespace.stripWhitespace(line.body.substring(prefix.length())).startsWith(":");
        diagnostics.add(
            new Diagnostic(
                ErrorCode.FEATURE_STRUCTURE,
                range,
                "invalid title keyword "
                    + Messages.quoteText(prefix)
                    + ": the steps below it would be misread",
                SpellingSuggester.formatSuggestion(keyword.get()),
                List.of(
                    new Diagnostic.TextEdit(
                        range, hasColon ? keyword.get().replace(":", "") : keyword.get()))));
        return true;
      }
    }
    return false;
  }

  /** Whether {@code line} is punctuated unlike the step below it, or wraps onto {@code next}. */
  private static boolean isProse(Line line, Line next) {
    if (line.endsSentence()) {
      return !(next.isStatementStep() && next.endsSentence() && line.isAdjacentTo(next));
    }
    return line.isAdjacentTo(next)
        && next.match == null
        && !next.body.isEmpty()
        && Character.isLowerCase(next.body.charAt(0));
  }

  private static boolean continuesSentence(@Nullable Line previous, Line line) {
    return previous != null && previous.isAdjacentTo(line) && !previous.body.endsWith(".");
  }

  private static boolean isStatement(String text) {
    return Parser.isStatement(replacePlaceholders(text).replaceFirst("\\.$", ""));
  }

  /**
   * Whether {@code line} is a step from {@code start} on. A line that is a free sentence as a
   * whole, such as "The queue is empty", is a description.
   */
  private static boolean hasStepAt(String line, int start) {
    String rest = line.substring(start).replaceFirst("^[ :,]+", "");
    return isStatement(rest)
        || (Sentence.isSentence(replacePlaceholders(rest))
            && !Sentence.isSentence(replacePlaceholders(line)));
  }

  /** Placeholders are replaced by 1, which is a valid name, count and time. */
  private static String replacePlaceholders(String text) {
    return ExamplesRow.PLACEHOLDER.matcher(text).replaceAll("1");
  }

  static String formatStepHint(Dialect dialect) {
    List<String> keywords = dialect.listKeywords(KeywordKind.STEP::equals);
    return "start a step with " + Messages.formatSeries(keywords.stream().limit(5).toList(), "or");
  }

  private void reportAmbiguity(Line line, String construct, String proseHint) {
    reportError(
        line.range,
        "ambiguous line: it is " + construct + " or a description",
        "for "
            + construct
            + ", write "
            + Messages.quoteText(line.getKeyword().strip())
            + " exactly"
            + proseHint);
  }

  private void reportError(SourceRange range, String message, String hint) {
    diagnostics.add(new Diagnostic(ErrorCode.FEATURE_STRUCTURE, range, message, hint));
  }
}
