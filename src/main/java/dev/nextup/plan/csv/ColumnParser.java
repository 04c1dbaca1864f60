package dev.nextup.plan.csv;

import static dev.nextup.plan.csv.Convention.describeConventions;
import static dev.nextup.plan.csv.TimeUnits.formatUnit;
import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvRecord;
import dev.nextup.io.InvalidInputException;
import dev.nextup.plan.csv.LogFormatOptions.Epoch;
import dev.nextup.plan.csv.ParsedCell.Kind;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.rules.Millis;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses the cells of one role. Conventions and units are resolved after the last row. */
final class ColumnParser {
  /** Numeric timestamps are recognized if all are in the years 2000 to 2099. */
  private static final double MIN_EPOCH = 946_684_800_000.0;

  private static final double MAX_EPOCH = 4_102_444_800_000.0;
  private static final List<Double> UNIX_UNITS = List.of(1e3, 1.0, 1e-3, 1e-6);
  private static final Pattern MIDNIGHT =
      Pattern.compile("(?i)(?<=\\d)[T ](0?0:00(:00(\\.0+)?)?Z?|12:00(:00)? ?AM)$");

  private record Cell(long line, String text) {
    @Override
    public String toString() {
      return Messages.quoteText(text) + " on line " + line;
    }
  }

  private final String fileName;
  private final ColumnRole role;
  private final List<ColumnHeader> headers;
  private final LogFormatOptions format;
  private final TimestampParser timestampParser;
  private final DurationParser durationParser;
  private final ColumnValues values = new ColumnValues();
  private final List<String> notes = new ArrayList<>();
  private Kind kind = Kind.NUMBER;
  private @Nullable Cell firstCell;

  /** The last cell that narrowed the conventions, and the first that depends on the choice. */
  private @Nullable Cell decidingCell;

  private @Nullable Cell ambiguousCell;
  private boolean usesUnitOption;

  ColumnParser(
      String fileName,
      ColumnRole role,
      List<ColumnHeader> headers,
      LogFormatOptions format,
      TimestampParser timestampParser) {
    this.fileName = fileName;
    this.role = role;
    this.headers = headers;
    this.format = format;
    this.timestampParser = timestampParser;
    List<Double> units = headers.getLast().units();
    usesUnitOption = role == ColumnRole.DURATION && units.isEmpty() && format.unit() != 0;
    units = usesUnitOption ? List.of(format.unit()) : units;
    durationParser = new DurationParser(units, format.decimalSeparator());
    if (role == ColumnRole.DURATION && !units.isEmpty()) {
      notes.add("in units of " + formatUnit(units.getFirst()));
    }
  }

  static String removeMidnight(String date) {
    return MIDNIGHT.matcher(date).replaceFirst("");
  }

  /** Returns the text of this column in {@code row}, which is empty if any part of it is. */
  String extractText(CsvRecord row) {
    String last = extractField(row, headers.getLast());
    if (headers.size() == 1 || last.isEmpty()) {
      return last;
    }
    String date = extractField(row, headers.getFirst());
    return date.isEmpty() ? "" : removeMidnight(date) + " " + last;
  }

  private static String extractField(CsvRecord row, ColumnHeader header) {
    return header.index() < row.getFieldCount()
        ? CsvLayout.normalizeCell(row.getField(header.index()))
        : "";
  }

  /** Returns the value of {@code text}, or null if it is invalid. Throws if it is ambiguous. */
  @Nullable ParsedCell parseCell(long line, String text) {
    if (role == ColumnRole.DURATION) {
      try {
        return durationParser.parseDuration(text);
      } catch (InvalidInputException e) {
        throw createError(new Cell(line, text), e.getProblem(), e.getHint());
      }
    }
    // A number such as 20250303 is a date unless the column is known to be numeric.
    boolean hasUnit = headers.getLast().units().size() == 1 && format.dateOrder() == null;
    boolean isNumeric = firstCell != null ? kind == Kind.NUMBER : format.epoch() != null || hasUnit;
    ParsedCell number = isNumeric ? durationParser.parseQuantity(text) : null;
    ParsedCell parsed = number != null ? number : timestampParser.parseTimestamp(text);
    boolean mayBeQuantity = firstCell == null || kind == Kind.DURATION;
    return parsed == null && mayBeQuantity ? durationParser.parseQuantity(text) : parsed;
  }

  String formatInvalidCell(String text) {
    String expected = role == ColumnRole.DURATION ? "a duration" : "a valid date or time";
    return text.isEmpty()
        ? getName() + " is empty"
        : Messages.quoteText(text) + " in " + getName() + " is not " + expected;
  }

  void addCell(long line, String text, ParsedCell parsed) {
    if (firstCell == null) {
      firstCell = new Cell(line, text);
      kind = parsed.kind();
    } else if (parsed.kind() != kind) {
      String problem =
          "is %s, but %s is %s".formatted(parsed.kind().description, firstCell, kind.description);
      throw createError(new Cell(line, text), problem, "use one format in the column");
    }
    int candidateCount = values.candidates.size();
    if (!values.addCell(parsed)) {
      Set<Convention> actual = parsed.alternatives().keySet();
      String problem =
          "has %s, but %s has %s"
              .formatted(
                  describeConventions(actual),
                  decidingCell,
                  describeConventions(values.candidates));
      var conflicting = Stream.concat(actual.stream(), values.candidates.stream()).toList();
      throw createError(new Cell(line, text), problem, Convention.formatHint(conflicting));
    }
    if (values.candidates.size() != candidateCount) {
      decidingCell = new Cell(line, text);
    }
    if (ambiguousCell == null
        && parsed.alternatives().size() > 1
        && Set.copyOf(parsed.alternatives().values()).size() > 1) {
      ambiguousCell = new Cell(line, text);
    }
  }

  /** Excludes the conventions that are not candidates of {@code other}. */
  void narrowConventions(ColumnParser other) {
    values.retainCandidates(other.values.candidates);
  }

  /** Returns the values in milliseconds, with NaN for a placeholder. Call once. */
  double[] resolveValues(char delimiter) {
    double[] resolved = resolveConvention(delimiter);
    if (kind == Kind.NUMBER) {
      scaleNumbers(resolved);
    }
    if (kind == Kind.TIME_OF_DAY) {
      notes.add("all on one day");
    }
    // Rounding to microseconds makes 0.1 hours exactly 6 minutes, so that ties are preserved.
    Arrays.setAll(resolved, row -> Math.rint(resolved[row] * 1000) / 1000 + 0.0);
    return resolved;
  }

  private double[] resolveConvention(char delimiter) {
    Map<@Nullable Convention, double[]> alternatives = values.buildAlternatives();
    var candidates = new ArrayList<>(values.candidates);
    double[] yearFirst = alternatives.get(Convention.YMD);
    // A two-digit year is last only if that halves the log's time span or reduces it to one day.
    if (yearFirst != null && ambiguousCell != null && !ambiguousCell.text.matches("\\d+-.*")) {
      double maxSpan = Math.max(Millis.DAY, measureSpan(yearFirst) / 2);
      var yearLast = alternatives.values().stream().filter(times -> times != yearFirst);
      if (yearLast.anyMatch(times -> measureSpan(times) < maxSpan)) {
        candidates.remove(Convention.YMD);
      }
    }
    Convention selected = candidates.isEmpty() ? null : candidates.getFirst();
    double[] first = alternatives.get(selected);
    if (candidates.stream().anyMatch(other -> !Arrays.equals(alternatives.get(other), first))) {
      Cell cell = requireNonNull(ambiguousCell);
      selected = findDefaultConvention(cell.text, delimiter);
      if (selected == null
          || candidates.contains(Convention.YMD)
          || !candidates.contains(selected)) {
        String problem = "could have " + describeConventions(candidates);
        throw createError(cell, problem, Convention.formatHint(candidates));
      }
    }
    if (selected != null && selected != Convention.POINT) {
      notes.add("with " + selected.description);
    }
    return requireNonNull(alternatives.get(selected));
  }

  /** Dotted dates have the day first, and semicolon-delimited files have decimal commas. */
  private @Nullable Convention findDefaultConvention(String text, char delimiter) {
    if (kind == Kind.DATE || kind == Kind.ZONED_DATE) {
      return text.matches("\\D*\\d+\\..*") ? Convention.DMY : null;
    }
    return text.contains(",")
        ? (delimiter == ';' ? Convention.COMMA : null)
        : (delimiter == ';' ? null : Convention.POINT);
  }

  private static double measureSpan(double[] times) {
    DoubleSummaryStatistics statistics = Arrays.stream(times).summaryStatistics();
    return statistics.getMax() - statistics.getMin();
  }

  /** Converts numeric timestamps. {@code --unit} applies only to numbers that are not dates. */
  private void scaleNumbers(double[] numbers) {
    List<Double> headerUnits = headers.getLast().units();
    Epoch epoch = format.epoch();
    for (double unit : headerUnits.size() == 1 ? headerUnits : UNIX_UNITS) {
      if (epoch == null && isWithinEpochRange(numbers, new Epoch(unit, 0))) {
        epoch = new Epoch(unit, 0);
        Arrays.setAll(numbers, row -> numbers[row] == 0 ? Double.NaN : numbers[row]);
      }
    }
    if (epoch != null) {
      checkUnit(epoch.unit(), PlanOption.DATE_FORMAT);
      String encoding = epoch.origin() == 0 ? "Unix time" : "spreadsheet dates";
      notes.add(encoding + " in units of " + formatUnit(epoch.unit()));
      kind = Kind.DATE;
      for (int row = 0; row < numbers.length; row++) {
        numbers[row] = epoch.toMillis(numbers[row]);
      }
      return;
    }
    usesUnitOption = headerUnits.size() != 1;
    double unit = usesUnitOption ? format.unit() : headerUnits.getFirst();
    if (usesUnitOption
        && unit != Millis.DAY
        && isWithinEpochRange(numbers, Epoch.SERIAL)
        && Arrays.stream(numbers).anyMatch(number -> number % 1 != 0)) {
      throw createError(
          "could be a spreadsheet's serial date",
          "add --date-format serial, or put the unit in the header: (min)");
    }
    if (unit == 0) {
      throw createError(
          "has no unit",
          DurationParser.UNIT_HINT + "\nfor dates, add --date-format serial, unix or unix-ms");
    }
    notes.add("in units of " + formatUnit(unit));
    kind = Kind.DURATION;
    Arrays.setAll(numbers, row -> numbers[row] * unit);
  }

  /** Ignores zeros, which denote a missing timestamp. */
  private static boolean isWithinEpochRange(double[] numbers, Epoch epoch) {
    var times = Arrays.stream(numbers).filter(n -> n != 0).map(epoch::toMillis).summaryStatistics();
    return times.getCount() > 0 && times.getMin() >= MIN_EPOCH && times.getMax() < MAX_EPOCH;
  }

  /** Throws if the header has a unit other than {@code unit}, which {@code option} specifies. */
  void checkUnit(double unit, PlanOption option) {
    List<Double> units = headers.getLast().units();
    if (!units.isEmpty() && units.getFirst() != unit) {
      String problem =
          "%s specifies units of %s, but %s has units of %s"
              .formatted(
                  option.getFlag(), formatUnit(unit), getName(), formatUnit(units.getFirst()));
      String hint = "remove " + option.getFlag() + ", or correct the header";
      throw new InvalidInputException(fileName + ": " + problem, hint);
    }
  }

  boolean usesUnitOption() {
    return usesUnitOption;
  }

  Kind getKind() {
    return kind;
  }

  String getName() {
    return Messages.quoteText(
        headers.stream().map(ColumnHeader::name).collect(Collectors.joining("+")));
  }

  /** Returns the column name with its parsing notes, such as the unit and the date order. */
  String describeColumn() {
    return getName() + (notes.isEmpty() ? "" : " (" + String.join(", ", notes) + ")");
  }

  /** Returns an error at the column's first cell. */
  InvalidInputException createError(String problem, String hint) {
    return createError(requireNonNull(firstCell), problem, hint);
  }

  private InvalidInputException createError(Cell cell, String problem, String hint) {
    String subject = Messages.quoteText(cell.text) + " in " + getName();
    return new InvalidInputException(
        fileName + ":" + cell.line + ": " + subject + " " + problem, hint);
  }
}
