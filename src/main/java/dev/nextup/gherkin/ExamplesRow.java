package dev.nextup.gherkin;

import dev.nextup.language.ast.Scenario;
import dev.nextup.language.diagnostic.SourceRange;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One row of an outline's Examples. Maps ranges in its expanded steps back to the source. */
public final class ExamplesRow {
  public static final Pattern PLACEHOLDER = Pattern.compile("<[^<>]+>");

  /**
   * The source of a range in an expanded line.
   *
   * @param isExact false if {@code range} is only a part of the source, as for {@code dev<n>}
   */
  public record Origin(SourceRange range, boolean isExact) {}

  private final NormalizedFeatureSource source;
  private final Map<String, SourceRange> cellsByPlaceholder = new HashMap<>();

  /** Reads the row of {@code scenario}, for which {@link Scenario#isExamplesRow} must be true. */
  public ExamplesRow(NormalizedFeatureSource source, Scenario scenario) {
    this.source = source;
    int headerLine = scenario.parentLines().getLast();
    while (!TableRows.isRow(source.getLine(headerLine))) {
      headerLine++;
    }
    List<SourceRange> columns = TableRows.splitCells(source.getLine(headerLine));
    List<SourceRange> cells = TableRows.splitCells(source.getLine(scenario.range().line()));
    for (int i = 0; i < Math.min(columns.size(), cells.size()); i++) {
      cellsByPlaceholder.putIfAbsent("<" + columns.get(i).getContent() + ">", cells.get(i));
    }
  }

  /** Replaces each placeholder with digits, which are valid as a name, a count and a time. */
  public static String maskPlaceholders(String text) {
    return text.indexOf('<') < 0
        ? text
        : PLACEHOLDER.matcher(text).replaceAll(match -> "1".repeat(match.group().length()));
  }

  /** Returns a line of the outline with this row's values in place of its placeholders. */
  public SourceRange expandLine(int lineNumber) {
    SourceRange line = source.getLine(lineNumber);
    String text =
        PLACEHOLDER
            .matcher(line.lineText())
            .replaceAll(
                match -> {
                  SourceRange cell = cellsByPlaceholder.get(match.group());
                  return Matcher.quoteReplacement(cell == null ? match.group() : cell.getContent());
                });
    return SourceRange.ofLine(line.file(), lineNumber, text);
  }

  /** Returns the source of {@code range}, whose line may have any of its placeholders expanded. */
  public Origin findOrigin(SourceRange range) {
    SourceRange line = source.getLine(range.line());
    Matcher placeholder = PLACEHOLDER.matcher(line.lineText());
    // The offset in the expanded line minus the offset in the source line.
    int shift = 0;
    while (placeholder.find() && placeholder.start() + shift <= range.end()) {
      int valueStart = placeholder.start() + shift;
      SourceRange cell = cellsByPlaceholder.get(placeholder.group());
      if (cell == null || range.lineText().startsWith(placeholder.group(), valueStart)) {
        continue;
      }
      if (!range.lineText().startsWith(cell.getContent(), valueStart)) {
        return new Origin(cell, false); // The value has an escape sequence.
      }
      int valueEnd = valueStart + cell.getContent().length();
      if (valueStart <= range.start() && range.end() <= valueEnd) {
        return new Origin(cell.slice(range.start() - valueStart, range.end() - valueStart), true);
      }
      if (range.end() == valueStart) {
        break;
      }
      if (range.start() < valueEnd) {
        return new Origin(cell, false);
      }
      shift = valueEnd - placeholder.end();
    }
    int start = range.start() - shift;
    int end = range.end() - shift;
    return start >= 0 && end <= line.lineText().length()
        ? new Origin(new SourceRange(line.file(), line.line(), line.lineText(), start, end), true)
        : new Origin(line, false);
  }
}
