package dev.nextup.plan.csv;

import dev.nextup.io.InvalidInputException;
import dev.nextup.language.parser.Parser;
import dev.nextup.plan.csv.ParsedCell.Kind;
import dev.nextup.rules.Millis;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses the numbers and durations of one column: 90, 1,5 min, 1h30m, 1-02:30:00 or PT90M. */
final class DurationParser {
  static final String UNIT_HINT =
      "add --unit ms, s, m, h or d, or put the unit in the header: (min)";

  private static final int MAX_CELL_LENGTH = 60;
  private static final int MAX_LONG_DIGITS = 18;
  private static final Pattern QUANTITY =
      Pattern.compile("([-+]?)([\\d.,' ’]*\\d\\.?)([eE][-+]?\\d{1,3})? ?(\\p{L}*)\\.?");
  private static final Pattern CLOCK =
      Pattern.compile(
          "(?:(\\d{1,7})(?:-|\\.(?=.*:.*:)| days?,? ))?(\\d{1,7}(?::[0-5]\\d){1,2})(?:[.,](\\d{1,9}))?");
  private static final Pattern POINT_NUMBER =
      Pattern.compile("(\\d*|[1-9]\\d{0,2}([,' ’])\\d{3}(?:\\2\\d{3})*)(?:\\.(\\d*))?");
  private static final Pattern COMMA_NUMBER =
      Pattern.compile("(\\d*|[1-9]\\d{0,2}([.' ’])\\d{3}(?:\\2\\d{3})*)(?:,(\\d*))?");
  private static final List<Double> HMS_UNITS =
      List.of((double) Millis.HOUR, (double) Millis.MINUTE, (double) Millis.SECOND);

  private final List<Double> units;
  private final @Nullable Convention decimalSeparator;
  private final Map<String, Double> unitCache = new HashMap<>();

  /** {@code units} are the column's units: none, one, or one for each field of {@code 1:30}. */
  DurationParser(List<Double> units, @Nullable Convention decimalSeparator) {
    this.units = units;
    this.decimalSeparator = decimalSeparator;
  }

  /** Returns a {@link Kind#NUMBER}, a {@link Kind#DURATION} if it has a unit, or null. */
  @Nullable ParsedCell parseQuantity(String cell) {
    if (cell.length() > MAX_CELL_LENGTH) {
      return null;
    }
    if (cell.length() <= MAX_LONG_DIGITS && isDigits(cell, 0, cell.length())) {
      return ParsedCell.of(Kind.NUMBER, (double) Long.parseLong(cell));
    }
    // Fast path without a regular expression: most decimals match only one convention.
    int pointIndex = cell.indexOf('.');
    boolean isPlainDecimal =
        pointIndex > 0
            && cell.length() - pointIndex != ".000".length()
            && isDigits(cell, 0, pointIndex)
            && isDigits(cell, pointIndex + 1, cell.length());
    if (isPlainDecimal && decimalSeparator != Convention.COMMA) {
      return ParsedCell.of(Kind.NUMBER, Map.of(Convention.POINT, Double.parseDouble(cell)));
    }
    Matcher quantity = QUANTITY.matcher(cell);
    if (!quantity.matches()) {
      return null;
    }
    boolean hasUnit = !quantity.group(4).isEmpty();
    double unit = hasUnit ? unitCache.computeIfAbsent(quantity.group(4), TimeUnits::findUnit) : 1;
    var alternatives = new EnumMap<Convention, Double>(Convention.class);
    for (Convention separator :
        decimalSeparator == null
            ? List.of(Convention.POINT, Convention.COMMA)
            : List.of(decimalSeparator)) {
      Matcher number =
          (separator == Convention.POINT ? POINT_NUMBER : COMMA_NUMBER).matcher(quantity.group(2));
      if (unit != 0 && number.matches()) {
        String digits =
            number.group(2) == null
                ? number.group(1)
                : number.group(1).replace(number.group(2), "");
        String fraction =
            Objects.requireNonNullElse(number.group(3), "")
                + Objects.requireNonNullElse(quantity.group(3), "");
        alternatives.put(
            separator, unit * Double.parseDouble(quantity.group(1) + digits + "." + fraction));
      }
    }
    return alternatives.isEmpty()
        ? null
        : ParsedCell.of(hasUnit ? Kind.DURATION : Kind.NUMBER, alternatives);
  }

  /** Returns the duration, or null if {@code cell} is invalid. Throws if it is ambiguous. */
  @Nullable ParsedCell parseDuration(String cell) {
    ParsedCell quantity = parseQuantity(cell);
    if (quantity != null && quantity.kind() == Kind.NUMBER) {
      if (units.size() != 1) {
        throw new InvalidInputException("has no unit", UNIT_HINT);
      }
      return quantity.mapValues(Kind.DURATION, number -> number * units.getFirst());
    }
    if (quantity != null || cell.length() > MAX_CELL_LENGTH) {
      return quantity;
    }
    Matcher clock = CLOCK.matcher(cell);
    if (clock.matches()) {
      return ParsedCell.of(Kind.DURATION, parseClock(clock));
    }
    try {
      long millis =
          cell.startsWith("P") ? Duration.parse(cell).toMillis() : Parser.parseDuration(cell);
      return ParsedCell.of(Kind.DURATION, (double) millis);
    } catch (InvalidInputException | DateTimeParseException | ArithmeticException e) {
      return null;
    }
  }

  private double parseClock(Matcher clock) {
    String[] fields = clock.group(2).split(":", -1);
    boolean hasDays = clock.group(1) != null;
    boolean hasFraction = clock.group(3) != null;
    double firstUnit = units.isEmpty() ? 0 : units.getFirst();
    List<Double> fieldUnits;
    if (units.size() == fields.length && !hasDays) {
      fieldUnits = units;
    } else if (fields.length == 3
        || hasDays
        || (units.size() == 1 && firstUnit == Millis.HOUR && !hasFraction)) {
      fieldUnits = HMS_UNITS;
    } else if (hasFraction || firstUnit == Millis.MINUTE || firstUnit == Millis.SECOND) {
      fieldUnits = HMS_UNITS.subList(1, 3);
    } else {
      throw new InvalidInputException(
          "could be hours:minutes or minutes:seconds",
          "add --unit h or --unit m, or put (h:mm) or (m:ss) in the header");
    }
    fields[fields.length - 1] += hasFraction ? "." + clock.group(3) : "";
    double millis = hasDays ? Double.parseDouble(clock.group(1)) * Millis.DAY : 0;
    for (int i = 0; i < fields.length; i++) {
      millis += Double.parseDouble(fields[i]) * fieldUnits.get(i);
    }
    return millis;
  }

  private static boolean isDigits(String text, int start, int end) {
    for (int i = start; i < end; i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return start < end;
  }
}
