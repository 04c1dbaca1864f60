package dev.nextup.formatter;

import dev.nextup.gherkin.Dialect.KeywordKind;
import dev.nextup.gherkin.Dialect.KeywordMatch;
import dev.nextup.gherkin.NormalizedFeatureSource;
import dev.nextup.gherkin.TableRows;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.Whitespace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Indents the lines of a valid feature and aligns its tables. It works on lines and not on
 * Gherkin's syntax tree, which omits the positions of comments and the keywords as written.
 */
final class FeatureLayout {
  private static final int INDENT = 2;

  private final NormalizedFeatureSource source;

  /** The lines as written. Those of {@link #source} have their tabs replaced. */
  private final List<String> lines;

  private final FormattedLine[] formatted;

  /** The comments and tags that take the indentation of the next other line. */
  private final List<Integer> pendingLines = new ArrayList<>();

  private int scenarioIndent = INDENT;

  /** The indentation of the last keyword's body: a description, table or doc string. */
  private int bodyIndent;

  FeatureLayout(String text, List<String> lines) {
    source = new NormalizedFeatureSource("", text);
    this.lines = lines;
    formatted = new FormattedLine[lines.size()];
    Arrays.fill(formatted, FormattedLine.BLANK);
  }

  List<FormattedLine> formatLines() {
    int lineNumber = 1;
    int keywordIndent = 0;
    while (lineNumber <= lines.size()) {
      String content = getContent(lineNumber);
      KeywordMatch match = source.getKeyword(lineNumber);
      if (match != null) {
        keywordIndent = formatKeywordLine(lineNumber, match);
        lineNumber = formatBody(lineNumber + 1, match.kind());
      } else {
        if (!content.isEmpty()) {
          pendingLines.add(lineNumber);
        }
        lineNumber++;
      }
    }
    flushPendingLines(keywordIndent, false);
    return List.of(formatted);
  }

  /** Returns the line's indentation. */
  private int formatKeywordLine(int lineNumber, KeywordMatch match) {
    int indent =
        switch (match.kind()) {
          case FEATURE -> 0;
          case RULE -> INDENT;
          case BACKGROUND, SCENARIO -> scenarioIndent;
          case EXAMPLES, STEP -> scenarioIndent + INDENT;
        };
    scenarioIndent = match.kind() == KeywordKind.RULE ? 2 * INDENT : scenarioIndent;
    bodyIndent = indent + INDENT;
    String line = lines.get(lineNumber - 1);
    String keyword =
        Whitespace.collapseWhitespace(
            line.substring(source.getLine(lineNumber).start(), match.end()));
    String body = Whitespace.stripWhitespace(line.substring(match.end()));
    String content =
        match.kind() == KeywordKind.STEP
            ? keyword + StatementSpacing.normalizeSpacing(body)
            : keyword + " " + body;
    boolean startsSection = match.kind() != KeywordKind.STEP && match.kind() != KeywordKind.FEATURE;
    boolean hasTags = flushPendingLines(indent, startsSection);
    setLine(lineNumber, indent, Whitespace.stripWhitespace(content), startsSection && !hasTags);
    return indent;
  }

  /** Returns whether any of the lines is a tag line, the first of which starts the section. */
  private boolean flushPendingLines(int indent, boolean startsSection) {
    boolean hasTags = false;
    for (int lineNumber : pendingLines) {
      String content = getContent(lineNumber);
      boolean isTagLine = content.startsWith("@");
      boolean isCollapsible = isTagLine && !content.contains("#");
      setLine(
          lineNumber,
          indent,
          isCollapsible ? Whitespace.collapseWhitespace(content) : content,
          startsSection && isTagLine && !hasTags);
      hasTags |= isTagLine;
    }
    pendingLines.clear();
    return hasTags;
  }

  /** Formats the description, table or doc string at {@code firstLine}. Returns the next line. */
  private int formatBody(int firstLine, KeywordKind kind) {
    var descriptionLines = new ArrayList<Integer>();
    var rowLines = new ArrayList<Integer>();
    int nextLine = firstLine;
    for (int lineNumber = firstLine;
        lineNumber <= lines.size() && source.getKeyword(lineNumber) == null;
        lineNumber++) {
      String content = getContent(lineNumber);
      if (source.isInDocString(lineNumber)) {
        setLine(lineNumber, bodyIndent, StatementSpacing.normalizeSpacing(content), false);
      } else if (content.startsWith("@")) {
        break;
      } else if (LineKind.of(content) == LineKind.BLANK) {
        continue;
      } else if (content.startsWith("|")
          && (kind == KeywordKind.STEP || kind == KeywordKind.EXAMPLES)) {
        rowLines.add(lineNumber);
      } else if (kind == KeywordKind.STEP) {
        setLine(lineNumber, bodyIndent, content, false);
      } else {
        descriptionLines.add(lineNumber);
      }
      for (int commentLine = nextLine; commentLine < lineNumber; commentLine++) {
        setLine(commentLine, bodyIndent, getContent(commentLine), false);
      }
      nextLine = lineNumber + 1;
    }
    formatDescription(descriptionLines);
    formatTable(rowLines);
    return nextLine;
  }

  /** Preserves the relative indentation, which may be that of a list or a code block. */
  private void formatDescription(List<Integer> lineNumbers) {
    int minIndent =
        lineNumbers.stream()
            .mapToInt(lineNumber -> source.getLine(lineNumber).start())
            .min()
            .orElse(0);
    for (int lineNumber : lineNumbers) {
      setLine(
          lineNumber,
          bodyIndent + source.getLine(lineNumber).start() - minIndent,
          getContent(lineNumber),
          false);
    }
  }

  private void formatTable(List<Integer> lineNumbers) {
    List<List<String>> rows = lineNumbers.stream().map(this::readCells).toList();
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] = Math.max(widths[column], TerminalWriter.measureWidth(row.get(column)));
      }
    }
    for (int i = 0; i < rows.size(); i++) {
      var text = new StringBuilder("|");
      for (int column = 0; column < rows.get(i).size(); column++) {
        String cell = rows.get(i).get(column);
        int padding = widths[column] - TerminalWriter.measureWidth(cell);
        text.append(' ').append(cell).repeat(' ', padding).append(" |");
      }
      setLine(lineNumbers.get(i), bodyIndent, text.toString(), false);
    }
  }

  private List<String> readCells(int lineNumber) {
    return TableRows.splitCells(SourceRange.ofLine("", lineNumber, lines.get(lineNumber - 1)))
        .stream()
        .map(SourceRange::getContent)
        .toList();
  }

  private String getContent(int lineNumber) {
    return Whitespace.stripWhitespace(lines.get(lineNumber - 1));
  }

  private void setLine(int lineNumber, int indent, String content, boolean startsSection) {
    formatted[lineNumber - 1] = FormattedLine.of(indent, content, startsSection);
  }
}
