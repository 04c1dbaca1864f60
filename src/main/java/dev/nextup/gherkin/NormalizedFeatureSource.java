package dev.nextup.gherkin;

import dev.nextup.gherkin.Dialect.KeywordKind;
import dev.nextup.gherkin.Dialect.KeywordMatch;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.text.Messages;
import dev.nextup.text.Whitespace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Prepares a feature for Gherkin's parser, which requires exact keywords and silently discards some
 * text. Normalizes keywords and whitespace, and reports the text that would be discarded. Line
 * numbers start at 1, and ranges refer to the file as written.
 */
public final class NormalizedFeatureSource {
  private static final Pattern LANGUAGE_HEADER =
      Pattern.compile("(?i) *# *language *: *([a-z0-9_-]+) *");
  private static final int DELIMITER_LENGTH = 3;

  private final String file;
  private final String[] lines;
  private final String[] normalizedLines;
  private final @Nullable KeywordMatch[] keywords;
  private final BitSet docStringLines = new BitSet();
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final Dialect dialect;

  public NormalizedFeatureSource(String file, String text) {
    this.file = file;
    String content = Whitespace.stripByteOrderMark(text);
    lines = replaceWhitespace(content).lines().toArray(String[]::new);
    normalizedLines = lines.clone();
    keywords = new KeywordMatch[lines.length];
    dialect = Dialect.of(readLanguageHeader());
    scanLines();
  }

  private static String replaceWhitespace(String text) {
    String result = text;
    for (int i = 0; i < result.length(); i++) {
      char c = result.charAt(i);
      if ((c < ' ' || c > '~') && c != '\n' && c != '\r' && Whitespace.isWhitespace(c)) {
        result = result.replace(c, ' ');
      }
    }
    return result;
  }

  private String readLanguageHeader() {
    for (int i = 0; i < lines.length && LineKind.of(lines[i]) == LineKind.BLANK; i++) {
      Matcher header = LANGUAGE_HEADER.matcher(lines[i]);
      if (header.matches()) {
        String code = Dialect.normalizeLanguageCode(header.group(1));
        normalizedLines[i] = "# language: " + code;
        return code;
      }
    }
    return "en";
  }

  private void scanLines() {
    int number = 1;
    while (number <= lines.length) {
      SourceRange line = getLine(number);
      KeywordMatch match = dialect.matchKeyword(line.lineText(), line.start());
      if (match != null) {
        keywords[number - 1] = match;
        if (!match.isExact()) {
          normalizedLines[number - 1] = match.keyword() + line.lineText().substring(match.end());
        }
        if (match.kind() == KeywordKind.STEP) {
          validateStepKeyword(line, match);
        } else {
          number = new DescriptionScanner(this, match.kind(), diagnostics).findLastLine(number);
        }
      } else if (line.lineText().startsWith("|", line.start())) {
        validateRowEnd(line);
      } else if (isDocStringDelimiter(line)) {
        number = scanDocString(line);
      }
      number++;
    }
  }

  static boolean isDocStringDelimiter(SourceRange line) {
    return line.lineText().startsWith("\"\"\"", line.start())
        || line.lineText().startsWith("```", line.start());
  }

  /** Returns the line number of the closing delimiter, or of the last line if there is none. */
  private int scanDocString(SourceRange opening) {
    String delimiter = opening.getContent().substring(0, DELIMITER_LENGTH);
    // A single word after the opening delimiter is a media type.
    if (opening.getContent().substring(DELIMITER_LENGTH).strip().contains(" ")) {
      rejectTrailingText(opening, DELIMITER_LENGTH, delimiter, "move it to the next line");
    }
    for (int number = opening.line() + 1; number <= lines.length; number++) {
      SourceRange line = getLine(number);
      if (line.lineText().startsWith(delimiter, line.start())) {
        rejectTrailingText(line, DELIMITER_LENGTH, delimiter, "move it to a line of its own");
        return number;
      }
      docStringLines.set(number);
    }
    return lines.length;
  }

  private void validateStepKeyword(SourceRange line, KeywordMatch match) {
    String resolved = dialect.resolveStepKeyword(match.keyword());
    if (!resolved.equals(match.keyword())) {
      String prefix = Messages.quoteText(resolved.strip());
      diagnostics.add(
          new Diagnostic(
              ErrorCode.FEATURE_STRUCTURE,
              line,
              "ambiguous step keyword "
                  + Messages.quoteText(match.keyword().strip())
                  + ": Gherkin reads only "
                  + prefix
                  + " as the keyword",
              "use " + prefix + " alone, or another keyword"));
    }
  }

  private void validateRowEnd(SourceRange row) {
    String text = row.getContent();
    int rowEnd = 0;
    int index = 0;
    while (index < text.length()) {
      rowEnd = text.charAt(index) == '|' ? index + 1 : rowEnd;
      index += text.charAt(index) == '\\' ? 2 : 1;
    }
    rejectTrailingText(
        row, rowEnd, "|", "end the row with |, and put a comment on a line of its own");
  }

  private void rejectTrailingText(SourceRange line, int offset, String delimiter, String hint) {
    int length = line.end() - line.start();
    if (offset < length) {
      SourceRange text =
          line.slice(Whitespace.skipForward(line.getContent(), offset, length), length);
      diagnostics.add(
          new Diagnostic(
              ErrorCode.FEATURE_STRUCTURE,
              text,
              Messages.quoteText(text.getContent())
                  + " after the last "
                  + delimiter
                  + " would be ignored",
              hint));
    }
  }

  public Dialect getDialect() {
    return dialect;
  }

  /** Returns the keyword that starts a line; null in descriptions and doc strings. */
  public @Nullable KeywordMatch getKeyword(int lineNumber) {
    return lineNumber > 0 && lineNumber <= lines.length ? keywords[lineNumber - 1] : null;
  }

  public boolean isInDocString(int lineNumber) {
    return lineNumber > 0 && docStringLines.get(lineNumber);
  }

  String getNormalizedText() {
    return String.join("\n", normalizedLines);
  }

  public int getLineCount() {
    return lines.length;
  }

  /** Returns the trimmed range of a line. {@code lineNumber} is clamped to the file. */
  public SourceRange getLine(long lineNumber) {
    int number = Math.clamp(lineNumber, 1, Math.max(1, lines.length));
    return SourceRange.ofLine(file, number, lines.length == 0 ? "" : lines[number - 1]);
  }

  List<Diagnostic> getDiagnostics() {
    return diagnostics;
  }
}
