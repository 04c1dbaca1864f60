package dev.nextup.gherkin;

import dev.nextup.gherkin.Dialect.KeywordKind;
import dev.nextup.gherkin.Dialect.KeywordMatch;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.text.Encodings;
import dev.nextup.text.Messages;
import dev.nextup.text.SpellingSuggester;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.ParseError;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Converts Gherkin's parse errors, which name its internal tokens, to diagnostics with hints. */
final class ParseErrorTranslator {
  private ParseErrorTranslator() {}

  static Diagnostic translateError(ParseError error, NormalizedFeatureSource source) {
    SourceRange line =
        source.getLine(error.getSource().getLocation().map(Location::getLine).orElse(1L));
    String message = error.getMessage().replaceFirst("(?s), got '.*", "");
    if (Encodings.findInvalidCharacter(line.lineText()) >= 0) {
      return new Diagnostic(
          ErrorCode.FEATURE_STRUCTURE, line, Encodings.INVALID_TEXT_ERROR, Encodings.UTF_8_HINT);
    }
    if (message.contains("inconsistent cell count")) {
      return new Diagnostic(
          ErrorCode.FEATURE_STRUCTURE,
          line,
          "this row's cell count differs from the first row's",
          "give every row the same number of cells, with | at both ends");
    }
    if (message.contains("Language not supported")) {
      return new Diagnostic(
          ErrorCode.FEATURE_STRUCTURE,
          line,
          "unknown Gherkin language",
          "use a language code, such as en, fr or de");
    }
    if (message.contains("tag may not contain whitespace")) {
      return new Diagnostic(
          ErrorCode.FEATURE_STRUCTURE,
          line,
          "a tag cannot contain whitespace",
          "start each tag with @");
    }
    if (message.contains("unexpected end of file")) {
      return message.contains("#DocStringSeparator")
          ? new Diagnostic(
              ErrorCode.FEATURE_STRUCTURE,
              line,
              "unterminated doc string",
              "close it with a line of \"\"\"")
          : new Diagnostic(
              ErrorCode.FEATURE_STRUCTURE,
              line,
              "unexpected end of file after a tag",
              "put the tag above a title");
    }
    return explainUnexpectedLine(line, source);
  }

  private static Diagnostic explainUnexpectedLine(
      SourceRange line, NormalizedFeatureSource source) {
    Dialect dialect = source.getDialect();
    String text = line.getContent();
    boolean hasFeatureTitle =
        IntStream.rangeClosed(1, source.getLineCount())
            .anyMatch(number -> isFeatureTitle(source, number));
    // Without a title every line is unexpected, and only the first is reported.
    SourceRange range = line;
    for (int number = line.line() - 1; !hasFeatureTitle && number > 0; number--) {
      String content = source.getLine(number).getContent();
      range =
          content.isEmpty() || "#@".contains(content.substring(0, 1))
              ? range
              : source.getLine(number);
    }
    if (hasFeatureTitle
        && dialect.listKeywords(KeywordKind.STEP::equals).stream()
            .anyMatch(text::equalsIgnoreCase)) {
      return createUnexpectedLineError(
          line, "write a statement after " + Messages.quoteText(text) + ", or remove the line");
    }
    List<String> keywords =
        dialect.listKeywords(kind -> hasFeatureTitle != (kind == KeywordKind.FEATURE));
    String content = range.getContent();
    for (String label :
        List.of(content.substring(0, content.indexOf(':') + 1), content.split(" ", 2)[0])) {
      Optional<String> keyword = SpellingSuggester.findClosest(label, keywords);
      if (!label.isEmpty() && keyword.isPresent() && !keyword.get().equalsIgnoreCase(label)) {
        SourceRange labelRange = range.slice(0, label.length());
        return new Diagnostic(
            ErrorCode.FEATURE_STRUCTURE,
            labelRange,
            "unknown keyword " + Messages.quoteText(label),
            SpellingSuggester.formatSuggestion(keyword.get()),
            List.of(new Diagnostic.TextEdit(labelRange, keyword.get())));
      }
    }
    return createUnexpectedLineError(
        range,
        hasFeatureTitle
            ? DescriptionScanner.formatStepHint(dialect) + ", and a title with Scenario:"
            : "a feature file starts with a line such as: Feature: The phone lab");
  }

  private static Diagnostic createUnexpectedLineError(SourceRange line, String hint) {
    return new Diagnostic(ErrorCode.FEATURE_STRUCTURE, line, "unexpected line", hint);
  }

  private static boolean isFeatureTitle(NormalizedFeatureSource source, int lineNumber) {
    KeywordMatch match = source.getKeyword(lineNumber);
    return match != null && match.kind() == KeywordKind.FEATURE;
  }
}
