package dev.nextup.plan.csv;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.nextup.io.InvalidInputException;
import dev.nextup.plan.options.PlanOptions;
import dev.nextup.text.Whitespace;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The delimiter, header row and column roles of a log. Rows above the header are titles. */
record CsvLayout(
    char delimiter,
    long headerLine,
    List<String> header,
    Map<ColumnRole, List<ColumnHeader>> columns) {
  /** The length of the prefix of a file that is searched for the header. */
  static final int PREFIX_BYTES = 1 << 18;

  private static final int MAX_SAMPLE_ROWS = 200;
  private static final Pattern DIGIT = Pattern.compile("\\d");
  private static final Pattern ANNOTATION_LABEL =
      Pattern.compile("(?i)(grand |sub-?)?totals?:?|sum:?|```\\w*");

  private record Candidate(
      char delimiter, long line, List<String> cells, ColumnResolver resolver, int missingCount) {}

  private static final Comparator<Candidate> CANDIDATE_ORDER =
      Comparator.comparingInt(Candidate::missingCount)
          .thenComparingInt(row -> row.missingCount == 0 ? 0 : -row.resolver.getColumnCount())
          .thenComparingLong(Candidate::line)
          .thenComparingInt(row -> -row.resolver.getColumnCount());

  /** Selects the first row with the required columns, or reports the errors of the closest row. */
  static CsvLayout detectLayout(
      String fileName, byte[] prefix, PlanOptions options, LogFormatOptions format) {
    var timestampParser = new TimestampParser(format);
    var candidates = new ArrayList<Candidate>();
    for (char delimiter : ",;\t|".toCharArray()) {
      candidates.addAll(findCandidates(delimiter, prefix, options, timestampParser));
    }
    if (candidates.isEmpty()) {
      throw new InvalidInputException(
          fileName + " is empty", "a log has a header and one row per arrival");
    }
    Candidate best = Collections.min(candidates, CANDIDATE_ORDER);
    String location = fileName + ":" + best.line;
    Map<ColumnRole, List<ColumnHeader>> columns;
    try {
      columns = best.resolver.resolveColumns();
    } catch (InvalidInputException e) {
      checkEncoding(location, best.cells.stream());
      throw new InvalidInputException(location + ": " + e.getProblem(), e.getHint());
    }
    checkEncoding(
        location, columns.values().stream().flatMap(List::stream).map(ColumnHeader::name));
    return new CsvLayout(best.delimiter, best.line, best.cells, columns);
  }

  private static void checkEncoding(String location, Stream<String> names) {
    if (names.anyMatch(name -> name.contains("\uFFFD") || name.contains("\0"))) {
      throw new InvalidInputException(
          location + ": the header is not UTF-8 text", "save the file as CSV UTF-8");
    }
  }

  private static List<Candidate> findCandidates(
      char delimiter, byte[] prefix, PlanOptions options, TimestampParser timestampParser) {
    List<CsvRecord> records =
        createReader(delimiter, new ByteArrayInputStream(prefix)).stream()
            .filter(row -> !isBlank(row))
            .limit(MAX_SAMPLE_ROWS)
            .toList();
    List<List<String>> rows = records.stream().map(CsvLayout::normalizeCells).toList();
    var candidates = new ArrayList<Candidate>();
    for (int i = 0; i < rows.size() && (i == 0 || candidates.getLast().missingCount > 0); i++) {
      var resolver =
          new ColumnResolver(
              rows.get(i), rows.subList(i + 1, rows.size()), options, timestampParser);
      long line = records.get(i).getStartingLineNumber();
      candidates.add(
          new Candidate(delimiter, line, rows.get(i), resolver, resolver.countMissingRoles()));
    }
    return candidates;
  }

  /**
   * Returns whether {@code row} is a repeated header, a total, a Markdown fence, or a row below the
   * header that only repeats its units.
   */
  boolean isAnnotation(CsvRecord row) {
    List<String> cells = normalizeCells(row);
    String label = cells.stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
    boolean hasArrival =
        requireNonNull(columns.get(ColumnRole.ARRIVAL)).stream()
            .anyMatch(
                column ->
                    column.index() < cells.size()
                        && DIGIT.matcher(cells.get(column.index())).find());
    return cells.equals(header)
        || (!hasArrival && ANNOTATION_LABEL.matcher(label).matches())
        || (row.getStartingLineNumber() == headerLine + 1 && repeatsUnits(cells));
  }

  private boolean repeatsUnits(List<String> cells) {
    return cells.size() <= header.size()
        && IntStream.range(0, cells.size())
            .filter(i -> !cells.get(i).isEmpty())
            .allMatch(
                i -> {
                  List<Double> units = ColumnHeader.of(i, cells.get(i)).units();
                  return !units.isEmpty()
                      && units.equals(ColumnHeader.of(i, header.get(i)).units());
                });
  }

  static CsvReader<CsvRecord> createReader(char delimiter, InputStream in) {
    return CsvReader.builder().fieldSeparator(delimiter).detectBomHeader(true).ofCsvRecord(in);
  }

  static boolean isBlank(CsvRecord row) {
    for (int i = 0; i < row.getFieldCount(); i++) {
      if (!normalizeCell(row.getField(i)).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  static List<String> normalizeCells(CsvRecord row) {
    return row.getFields().stream().map(CsvLayout::normalizeCell).toList();
  }

  /** Normalizes digits and whitespace, and removes quotes that a leading space left in the cell. */
  static String normalizeCell(String cell) {
    boolean isNormalized = true;
    for (int i = 0; i < cell.length() && isNormalized; i++) {
      char c = cell.charAt(i);
      isNormalized =
          (c > '"' && c < 0x7F)
              || (c == ' ' && i > 0 && i + 1 < cell.length() && cell.charAt(i - 1) != ' ');
    }
    if (isNormalized) {
      return cell;
    }
    String text =
        Whitespace.collapseWhitespace(
            Whitespace.stripWhitespace(Normalizer.normalize(cell, Normalizer.Form.NFKC)));
    boolean isQuoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    return isQuoted ? text.substring(1, text.length() - 1).strip() : text;
  }
}
