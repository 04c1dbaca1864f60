package dev.nextup.editor;

import dev.nextup.gherkin.Dialect.KeywordKind;
import dev.nextup.gherkin.Dialect.KeywordMatch;
import dev.nextup.gherkin.NormalizedFeatureSource;
import dev.nextup.gherkin.TableRows;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.text.Whitespace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * A titled part of a document. Sections are read from lines, so an invalid text has them too.
 *
 * @param kind the keyword's kind; {@code STEP} for a row of Examples
 * @param lastLine the line before the next section that is not inside this one
 */
public record DocumentSection(
    KeywordKind kind,
    String title,
    SourceRange titleLine,
    int lastLine,
    List<DocumentSection> children) {

  private record Heading(KeywordKind kind, String title, SourceRange line) {
    int getDepth() {
      return switch (kind) {
        case FEATURE -> 0;
        case RULE -> 1;
        case BACKGROUND, SCENARIO -> 2;
        case EXAMPLES -> 3;
        case STEP -> 4;
      };
    }
  }

  /** Returns the outermost sections of {@code document}. */
  public static List<DocumentSection> listSections(EditorDocument document) {
    NormalizedFeatureSource source = document.getFeatureSource();
    Deque<Heading> headings = source == null ? readTitles(document) : readHeadings(source);
    return nestHeadings(headings, -1, document.getLineCount());
  }

  private static Deque<Heading> readTitles(EditorDocument document) {
    var headings = new ArrayDeque<Heading>();
    for (int lineNumber = 1; lineNumber <= document.getLineCount(); lineNumber++) {
      SourceRange line = document.getLine(lineNumber);
      if (LineKind.of(line.lineText()) == LineKind.TITLE) {
        headings.add(new Heading(KeywordKind.SCENARIO, LineKind.parseTitle(line), line));
      }
    }
    return headings;
  }

  private static Deque<Heading> readHeadings(NormalizedFeatureSource source) {
    var headings = new ArrayDeque<Heading>();
    boolean isInExamples = false;
    int rowCount = 0;
    for (int lineNumber = 1; lineNumber <= source.getLineCount(); lineNumber++) {
      SourceRange line = source.getLine(lineNumber);
      KeywordMatch match = source.getKeyword(lineNumber);
      if (match != null && match.kind() != KeywordKind.STEP) {
        String title = Whitespace.stripWhitespace(line.lineText().substring(match.end()));
        headings.add(
            new Heading(
                match.kind(), title.isEmpty() ? match.keyword().replace(":", "") : title, line));
        isInExamples = match.kind() == KeywordKind.EXAMPLES;
        rowCount = 0;
      } else if (isInExamples && TableRows.isRow(line) && ++rowCount > 1) {
        headings.add(
            new Heading(KeywordKind.STEP, Whitespace.collapseWhitespace(line.getContent()), line));
      }
    }
    return headings;
  }

  private static List<DocumentSection> nestHeadings(
      Deque<Heading> headings, int parentDepth, int lineCount) {
    var sections = new ArrayList<DocumentSection>();
    while (!headings.isEmpty() && headings.getFirst().getDepth() > parentDepth) {
      Heading heading = headings.removeFirst();
      List<DocumentSection> children = nestHeadings(headings, heading.getDepth(), lineCount);
      int lastLine = headings.isEmpty() ? lineCount : headings.getFirst().line.line() - 1;
      sections.add(
          new DocumentSection(heading.kind, heading.title, heading.line, lastLine, children));
    }
    return sections;
  }
}
