package dev.nextup.gherkin;

import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.text.Whitespace;
import java.util.ArrayList;
import java.util.List;

/**
 * Locates the cells of a table row as written, which Gherkin's parser does only for valid files.
 */
public final class TableRows {
  private TableRows() {}

  /** Returns whether {@code line}, which has no leading whitespace, is a table row. */
  public static boolean isRow(SourceRange line) {
    return line.lineText().startsWith("|", line.start());
  }

  /** Returns the cells that end with a pipe, trimmed and with their escape sequences intact. */
  public static List<SourceRange> splitCells(SourceRange row) {
    var cells = new ArrayList<SourceRange>();
    String text = row.getContent();
    int cellStart = 1;
    int index = 1;
    while (index < text.length()) {
      if (text.charAt(index) == '|') {
        int start = Whitespace.skipForward(text, cellStart, index);
        cells.add(row.slice(start, Whitespace.skipBackward(text, start, index)));
        cellStart = index + 1;
      }
      index += text.charAt(index) == '\\' ? 2 : 1;
    }
    return cells;
  }
}
