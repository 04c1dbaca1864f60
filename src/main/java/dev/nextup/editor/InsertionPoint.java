package dev.nextup.editor;

import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.printer.Printer;
import java.util.ArrayList;
import java.util.List;

/**
 * A position for new statements, and their format.
 *
 * @param firstPrefix the indentation and keyword of the first expectation
 * @param nextPrefix the indentation and keyword of any other statement
 */
public record InsertionPoint(
    int afterLine, StatementForm form, String firstPrefix, String nextPrefix) {

  /** Returns the insertion point after a {@code line} that has no step keyword. */
  static InsertionPoint ofPlainLine(SourceRange line) {
    String indent = line.lineText().substring(0, line.start());
    return new InsertionPoint(line.line(), StatementForm.SHORT, indent, indent);
  }

  List<String> formatLines(List<Expectation> expectations) {
    var lines = new ArrayList<String>();
    for (Expectation expectation : expectations) {
      String prefix = lines.isEmpty() ? firstPrefix : nextPrefix;
      lines.add(prefix + Printer.of(form).printStatement(expectation));
    }
    return lines;
  }
}
