package dev.nextup.editor;

import dev.nextup.gherkin.ExamplesRow;
import dev.nextup.gherkin.TableRows;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.SemanticToken;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A name in the text as written.
 *
 * @param range its source, without any quotes; for a placeholder, the Examples cell
 * @param isExact false if {@code range} is only a part of the name, as for {@code dev<n>}
 */
public record NameOccurrence(Name name, SourceRange range, Quoting quoting, boolean isExact) {
  /** The syntax around a name, which determines how to write a replacement. */
  public enum Quoting {
    UNQUOTED,
    QUOTED,
    /** In a step's table, where pipes delimit a name. */
    TABLE_CELL
  }

  /** Returns the names in a line, which is expanded with {@code row} unless that is null. */
  static List<NameOccurrence> scanLine(
      EditorDocument document, @Nullable ExamplesRow row, int lineNumber) {
    SourceRange line = row == null ? document.getLine(lineNumber) : row.expandLine(lineNumber);
    var occurrences = new ArrayList<NameOccurrence>();
    for (SemanticToken token : document.highlightLine(line)) {
      SymbolKind kind = token.role().getSymbolKind();
      if (kind == null) {
        continue;
      }
      String text = line.lineText().substring(token.start(), token.end());
      boolean isQuoted = text.length() > 1 && Names.startsWithQuote(text);
      int quoteLength = isQuoted ? 1 : 0;
      var range =
          new SourceRange(
              line.file(),
              lineNumber,
              line.lineText(),
              token.start() + quoteLength,
              token.end() - quoteLength);
      var origin = row == null ? new ExamplesRow.Origin(range, true) : row.findOrigin(range);
      Quoting quoting =
          isQuoted ? Quoting.QUOTED : TableRows.isRow(line) ? Quoting.TABLE_CELL : Quoting.UNQUOTED;
      var name = new Name(kind, isQuoted ? Names.parseName(text) : Names.normalizeName(text));
      occurrences.add(new NameOccurrence(name, origin.range(), quoting, origin.isExact()));
    }
    return occurrences;
  }

  /** Returns whether this may be a use of {@code symbol}. */
  boolean refersTo(Name symbol) {
    return name.kind().includesKind(symbol.kind())
        && (symbol.kind() == SymbolKind.JOB
            ? name.text().equals(symbol.text())
            : Names.foldCase(name.text()).equals(Names.foldCase(symbol.text()))
                || isPluralOf(symbol));
  }

  /** Returns true for "pixels", as in "the lab has 2 pixels", and the model "pixel". */
  boolean isPluralOf(Name symbol) {
    return symbol.kind() == SymbolKind.MODEL
        && quoting == Quoting.UNQUOTED
        && Names.foldCase(name.text()).equals(Names.foldCase(symbol.text()) + "s");
  }

  boolean containsPosition(int line, int column) {
    return range.line() == line && range.start() <= column && column <= range.end();
  }

  Diagnostic.TextEdit createEdit(String newName) {
    String quoted = Names.quoteName(newName);
    String newText =
        switch (quoting) {
          case UNQUOTED -> Names.formatListEntry(newName);
          case QUOTED -> quoted.substring(1, quoted.length() - 1);
          case TABLE_CELL -> newName;
        };
    return new Diagnostic.TextEdit(range, newText);
  }
}
