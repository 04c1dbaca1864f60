package dev.nextup.language.parser;

import static java.util.Objects.requireNonNullElse;

import dev.nextup.driver.EngineKind;
import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.StateListEntry;
import dev.nextup.language.ast.StateListKind;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import dev.nextup.text.SpellingSuggester;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parses the Gherkin table of a step: a header row, then one row for each entry. */
final class DataTableParser {
  private final List<SourceRange> header;
  private final List<List<SourceRange>> rows;

  /** Creates a parser that skips the empty rows of {@code cells}. */
  DataTableParser(List<List<SourceRange>> cells) {
    var nonEmptyRows =
        cells.stream().filter(row -> !row.stream().allMatch(DataTableParser::isEmpty)).toList();
    if (nonEmptyRows.isEmpty()) {
      throw createError(Location.STATEMENT, "the table of this step is empty", "add a header row");
    }
    header = nonEmptyRows.getFirst();
    rows = nonEmptyRows.subList(1, nonEmptyRows.size());
  }

  List<StateListEntry> parseEntries(StateListKind kind) {
    Map<String, Integer> columnIndexes = indexColumns(kind.getColumns());
    if (rows.size() == 1
        && rows.getFirst().stream()
            .allMatch(cell -> isEmpty(cell) || Names.isNoneKeyword(cell.getContent()))) {
      return List.of();
    }
    SymbolKind subjectKind =
        kind.getEngine() == EngineKind.POOL ? SymbolKind.JOB : SymbolKind.PERSON;
    Integer timeIndex = columnIndexes.get(kind == StateListKind.LOANS ? "at" : "until");
    var entries = new ArrayList<StateListEntry>();
    for (List<SourceRange> row : rows) {
      entries.add(
          new StateListEntry(
              parseCell(
                  row,
                  columnIndexes.get(subjectKind.getNoun()),
                  cell -> parseListedName(subjectKind, cell)),
              parseCell(
                  row,
                  columnIndexes.get("device"),
                  cell -> parseListedName(SymbolKind.DEVICE, cell)),
              parseCell(
                  row, columnIndexes.get("token"), cell -> Parser.parseToken(cell.getContent())),
              parseCell(row, timeIndex, DataTableParser::parseTime)));
    }
    return entries;
  }

  Event.Stock parseStock() {
    Map<String, Integer> columnIndexes = indexColumns(List.of("device", "model"));
    if (columnIndexes.size() < 2 || rows.isEmpty()) {
      throw createError(
          header.getFirst(),
          "a stock table requires the columns device and model, and at least one row",
          "for example: | device | model |, and below it: | dev1 | pixel |");
    }
    var supplies = new ArrayList<Event.Supply>();
    for (List<SourceRange> row : rows) {
      Name model =
          parseCell(row, columnIndexes.get("model"), cell -> parseName(SymbolKind.MODEL, cell));
      if (model == null) {
        throw createError(
            row.getFirst(), "this row has no model", "specify a value in the model column");
      }
      List<Name> devices =
          parseCell(
              row,
              columnIndexes.get("device"),
              cell ->
                  Names.isNoneKeyword(cell.getContent())
                      ? List.of()
                      : List.of(parseName(SymbolKind.DEVICE, cell)));
      supplies.add(new Event.Supply(model, requireNonNullElse(devices, List.of())));
    }
    return new Event.Stock(supplies);
  }

  /** Returns the index of each column by name. A column with no values needs no name. */
  private Map<String, Integer> indexColumns(List<String> validNames) {
    var columnIndexes = new HashMap<String, Integer>();
    for (int i = 0; i < header.size(); i++) {
      int index = i;
      SourceRange cell = header.get(index);
      if (isEmpty(cell) && rows.stream().allMatch(row -> isEmpty(row.get(index)))) {
        continue;
      }
      String name = Names.foldCase(cell.getContent());
      if (!validNames.contains(name)) {
        throw createError(
            cell,
            "unknown column " + Messages.quoteText(cell.getContent()),
            SpellingSuggester.suggestOrElse(
                name,
                validNames,
                "the first row names the columns: " + String.join(", ", validNames)));
      }
      if (columnIndexes.put(name, index) != null) {
        throw createError(cell, "duplicate column " + Messages.quoteText(name), "remove one");
      }
    }
    return columnIndexes;
  }

  private static Name parseListedName(SymbolKind kind, SourceRange cell) {
    if (Names.isNoneKeyword(cell.getContent())) {
      throw LiteralParser.createNoneInListError(cell, cell.getContent());
    }
    return parseName(kind, cell);
  }

  /** Pipes delimit a cell, so a name with spaces needs no quotes. */
  private static Name parseName(SymbolKind kind, SourceRange cell) {
    String text = cell.getContent();
    return LiteralParser.createName(
        kind,
        Names.startsWithQuote(text) ? Parser.parseName(text) : Names.normalizeName(text),
        cell);
  }

  private static TimeLiteral parseTime(SourceRange cell) {
    TimeLiteral time = Parser.parseTime(cell.getContent());
    return new TimeLiteral(time.style(), time.day(), time.millis(), cell);
  }

  /** Returns null if the column is missing or the cell is empty. */
  private static <T> @Nullable T parseCell(
      List<SourceRange> row, @Nullable Integer columnIndex, Function<SourceRange, T> parser) {
    if (columnIndex == null || isEmpty(row.get(columnIndex))) {
      return null;
    }
    try {
      return parser.apply(row.get(columnIndex));
    } catch (InvalidStatementException e) {
      throw e.withAbsoluteLocation(row.get(columnIndex));
    }
  }

  private static boolean isEmpty(SourceRange cell) {
    return cell.start() == cell.end();
  }

  private static InvalidStatementException createError(
      Location location, String problem, String hint) {
    return new InvalidStatementException(ErrorCode.INVALID_TABLE, location, problem, hint);
  }
}
