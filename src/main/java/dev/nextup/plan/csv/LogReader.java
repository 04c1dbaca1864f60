package dev.nextup.plan.csv;

import static dev.nextup.plan.options.PlanOption.END_COLUMN;
import static dev.nextup.plan.options.PlanOption.START_COLUMN;
import static dev.nextup.plan.statistics.QuantityFormatter.formatInteger;
import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.nextup.io.InvalidInputException;
import dev.nextup.plan.csv.ParsedCell.Kind;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.plan.options.PlanOptions;
import dev.nextup.plan.statistics.QuantityFormatter;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Millis;
import dev.nextup.text.Messages;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a CSV log in one pass, so that the input can be a pipe. */
public final class LogReader {
  /** A row is an outlier if its duration exceeds the mean by this factor. */
  private static final int OUTLIER_FACTOR = 10;

  private final String fileName;
  private final CsvLayout layout;
  private final LogFormatOptions format;
  private final Map<ColumnRole, ColumnParser> columnsByRole = new EnumMap<>(ColumnRole.class);
  private final List<ColumnParser> columns;
  private final IntStream.Builder lineNumbers = IntStream.builder();
  private final InvalidRowCollector invalidRows = new InvalidRowCollector();

  private LogReader(String fileName, CsvLayout layout, LogFormatOptions format) {
    this.fileName = fileName;
    this.layout = layout;
    this.format = format;
    var timestampParser = new TimestampParser(format);
    for (ColumnRole role : layout.columns().keySet()) {
      List<ColumnHeader> headers = layout.columns().get(role);
      columnsByRole.put(role, new ColumnParser(fileName, role, headers, format, timestampParser));
    }
    this.columns = List.copyOf(columnsByRole.values());
  }

  /** Reads a log, and throws {@link InvalidInputException} if it is invalid or ambiguous. */
  public static DemandLog readLog(String fileName, InputStream in, PlanOptions options)
      throws IOException {
    LogFormatOptions format = LogFormatOptions.of(options);
    options.rejectConflicts(PlanOption.DURATION_COLUMN, END_COLUMN, START_COLUMN);
    options.rejectConflicts(
        options.kind().durationOption, PlanOption.DURATION_COLUMN, END_COLUMN, START_COLUMN);
    byte[] prefix = in.readNBytes(CsvLayout.PREFIX_BYTES);
    try {
      CsvLayout layout = CsvLayout.detectLayout(fileName, prefix, options, format);
      var reader = new LogReader(fileName, layout, format);
      reader.readRows(new SequenceInputStream(new ByteArrayInputStream(prefix), in));
      return reader.buildLog(options.hasOption(PlanOption.SKIP_BAD_ROWS));
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    } catch (CsvParseException e) {
      String reason = String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT);
      String hint = "check for an unclosed quote, or a row of many megabytes";
      throw new InvalidInputException(fileName + " is not valid CSV: " + reason, hint);
    }
  }

  private void readRows(InputStream in) {
    long rowCount = 0;
    for (CsvRecord row : CsvLayout.createReader(layout.delimiter(), in)) {
      if (row.getStartingLineNumber() > layout.headerLine() && !CsvLayout.isBlank(row)) {
        if (Limit.LOG_ROWS.isExceededBy(++rowCount)) {
          throw new InvalidInputException(
              Limit.LOG_ROWS.formatError(fileName), "replay a shorter period");
        }
        checkQuotes(row);
        readRow(row);
      }
    }
  }

  /** An unclosed quote turns the following rows into one cell, which would drop them silently. */
  private void checkQuotes(CsvRecord row) {
    long line = row.getStartingLineNumber();
    for (int i = 0; i < row.getFieldCount(); i++) {
      String cell = row.getField(i);
      boolean isMultiline = cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0;
      if (isMultiline && cell.lines().skip(1).anyMatch(text -> isDataRow(line, text))) {
        String problem = "an unclosed quote includes the following rows in one cell";
        throw createError(line, problem, "close the quote or remove it");
      }
    }
  }

  private boolean isDataRow(long line, String text) {
    var rows = CsvReader.builder().fieldSeparator(layout.delimiter()).ofCsvRecord(text).stream();
    return rows.flatMap(
                row ->
                    columns.stream().map(column -> column.parseCell(line, column.extractText(row))))
            .allMatch(Objects::nonNull)
        && !text.isEmpty();
  }

  private InvalidInputException createError(long line, String problem, String hint) {
    return new InvalidInputException(fileName + ":" + line + ": " + problem, hint);
  }

  private void readRow(CsvRecord row) {
    long line = row.getStartingLineNumber();
    for (int i = layout.header().size(); i < row.getFieldCount(); i++) {
      if (!CsvLayout.normalizeCell(row.getField(i)).isEmpty()) {
        String expected = Messages.formatCount(layout.header().size(), "cell");
        invalidRows.addError(line, "expected " + expected + ", got " + row.getFieldCount());
        return;
      }
    }
    var texts = new String[columns.size()];
    var cells = new ParsedCell[columns.size()];
    for (int i = 0; i < cells.length; i++) {
      texts[i] = columns.get(i).extractText(row);
      ParsedCell cell = columns.get(i).parseCell(line, texts[i]);
      if (cell == null) {
        if (!layout.isAnnotation(row)) {
          invalidRows.addError(line, columns.get(i).formatInvalidCell(texts[i]));
        }
        return;
      }
      cells[i] = cell;
    }
    for (int i = 0; i < cells.length; i++) {
      columns.get(i).addCell(line, texts[i], cells[i]);
    }
    lineNumbers.add((int) line);
  }

  private DemandLog buildLog(boolean isSkipAllowed) {
    int[] lines = lineNumbers.build().toArray();
    if (lines.length == 0) {
      invalidRows.checkErrors(fileName, 0, isSkipAllowed);
      throw new InvalidInputException(fileName + " has no rows after its header", "");
    }
    Map<ColumnRole, double[]> values = resolveColumns();
    double[] arrivals = requireNonNull(values.get(ColumnRole.ARRIVAL));
    double[] starts = values.getOrDefault(ColumnRole.START, arrivals);
    double[] ends = values.get(ColumnRole.END);
    double[] durations =
        values.computeIfAbsent(ColumnRole.DURATION, role -> new double[lines.length]);
    int validCount = 0;
    for (int row = 0; row < lines.length; row++) {
      double duration = ends == null ? durations[row] : ends[row] - starts[row];
      String error = validateRow(arrivals[row], starts[row], duration);
      if (error != null) {
        invalidRows.addError(lines[row], error);
        continue;
      }
      arrivals[validCount] = arrivals[row];
      durations[validCount] = duration;
      lines[validCount++] = lines[row];
    }
    invalidRows.checkErrors(fileName, validCount, isSkipAllowed);
    arrivals = truncateArray(arrivals, validCount);
    durations = truncateArray(durations, columns.size() == 1 ? 0 : validCount);
    Kind kind = getColumn(ColumnRole.ARRIVAL).getKind();
    if (kind == Kind.TIME_OF_DAY) {
      checkSingleDay(arrivals, lines);
    }
    List<String> warnings = findOutliers(durations, lines);
    var log =
        new DemandLog(
            arrivals,
            durations,
            invalidRows.getInvalidRowCount(),
            describeLog(validCount),
            warnings);
    return log.normalizeArrivals(kind == Kind.DATE || kind == Kind.ZONED_DATE);
  }

  private static double[] truncateArray(double[] values, int length) {
    return length == values.length ? values : Arrays.copyOf(values, length);
  }

  private Map<ColumnRole, double[]> resolveColumns() {
    columns.forEach(column -> columns.forEach(column::narrowConventions));
    var values = new EnumMap<ColumnRole, double[]>(ColumnRole.class);
    ColumnParser arrival = getColumn(ColumnRole.ARRIVAL);
    for (ColumnRole role : columnsByRole.keySet()) {
      ColumnParser column = getColumn(role);
      values.put(role, column.resolveValues(layout.delimiter()));
      if (role != ColumnRole.DURATION && column.getKind() != arrival.getKind()) {
        String expected = arrival.getName() + " has " + arrival.getKind().description;
        String hint = "use one format in both columns, or join a date and a time: %s Date+Time";
        throw column.createError(
            "is " + column.getKind().description + ", but " + expected,
            hint.formatted(role.option.getFlag()));
      }
    }
    if (format.unit() != 0 && columns.stream().noneMatch(ColumnParser::usesUnitOption)) {
      columns.forEach(column -> column.checkUnit(format.unit(), PlanOption.UNIT));
    }
    return values;
  }

  /** Returns the error of a row whose cells are individually valid, or null. */
  private @Nullable String validateRow(double arrival, double start, double duration) {
    if (Double.isNaN(arrival + start + duration)) {
      return "a timestamp is 0 or out of range";
    }
    if (duration < 0) {
      return columnsByRole.containsKey(ColumnRole.END)
          ? getColumn(ColumnRole.END).getName() + " is before " + getStartColumn().getName()
          : getColumn(ColumnRole.DURATION).getName() + " is negative";
    }
    if (start < arrival) {
      return getStartColumn().getName() + " is before " + getColumn(ColumnRole.ARRIVAL).getName();
    }
    return Limit.TIME.isExceededBy((long) Math.max(duration, Math.abs(arrival)))
        ? Limit.TIME.formatError("the arrival or duration")
        : null;
  }

  private void checkSingleDay(double[] arrivals, int[] lines) {
    for (int row = 1; row < arrivals.length; row++) {
      if (arrivals[row] < arrivals[row - 1]) {
        String problem =
            "the time in %s is earlier than on line %s, and could be on the same day or the next"
                .formatted(getColumn(ColumnRole.ARRIVAL).getName(), lines[row - 1]);
        String hint = "add a date column or, if all rows are of one day, sort them by arrival";
        throw createError(lines[row], problem, hint);
      }
    }
  }

  /**
   * Returns a warning if outliers exceed 50% of the total duration, as after a mistyped end date.
   */
  private static List<String> findOutliers(double[] durations, int[] lines) {
    double total = Arrays.stream(durations).sum();
    double threshold = OUTLIER_FACTOR * total / durations.length;
    int[] outliers =
        IntStream.range(0, durations.length).filter(i -> durations[i] > threshold).toArray();
    double ratio = Arrays.stream(outliers).mapToDouble(row -> durations[row]).sum() / total;
    if (outliers.length == 0 || ratio <= 0.5) {
      return List.of();
    }
    int maxDurationRow =
        Arrays.stream(outliers).reduce((a, b) -> durations[b] > durations[a] ? b : a).orElseThrow();
    String rows = formatInteger(outliers.length) + " of its " + formatInteger(durations.length);
    String duration = QuantityFormatter.formatMinutes(durations[maxDurationRow] / Millis.MINUTE);
    return List.of(
        "Check the log: %s of the load is in %s rows. The longest, on line %s, lasts %s."
            .formatted(
                QuantityFormatter.formatRatio(ratio), rows, lines[maxDurationRow], duration));
  }

  private String describeLog(int rowCount) {
    String durations = "; no other column is used";
    if (columnsByRole.containsKey(ColumnRole.END)) {
      String end = getColumn(ColumnRole.END).describeColumn();
      durations = ", and durations from " + getStartColumn().getName() + " to " + end;
    } else if (columns.size() > 1) {
      durations = ", and durations from " + getColumn(ColumnRole.DURATION).describeColumn();
    }
    String rows = Messages.formatCount(rowCount, "row") + " of " + fileName;
    String sources = getColumn(ColumnRole.ARRIVAL).describeColumn() + durations;
    return "Demand is " + rows + ": arrivals from " + sources + "." + invalidRows.formatSummary();
  }

  private ColumnParser getStartColumn() {
    return columnsByRole.getOrDefault(ColumnRole.START, getColumn(ColumnRole.ARRIVAL));
  }

  private ColumnParser getColumn(ColumnRole role) {
    return requireNonNull(columnsByRole.get(role));
  }
}
