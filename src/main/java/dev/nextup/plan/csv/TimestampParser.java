package dev.nextup.plan.csv;

import dev.nextup.plan.csv.ParsedCell.Kind;
import dev.nextup.rules.Millis;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Splits a cell into a date and a time of day, and parses each with a list of formatters. */
final class TimestampParser {
  /** Dates outside these years are typos or placeholders, such as 9999-12-31. */
  private static final int MIN_YEAR = 1901;

  private static final int MAX_YEAR = 2900;
  private static final int TWO_DIGIT_BASE_YEAR = 1969;

  private static final int MAX_CELL_LENGTH = 100;

  /** A date pattern, in which a space is any separator and {@code y} is a year of 2 or 4 digits. */
  private record DateFormat(@Nullable Convention order, DateTimeFormatter formatter) {
    DateFormat(@Nullable Convention order, String pattern) {
      this(order, compileDatePattern(pattern));
    }
  }

  private record TimeOfDay(double millis, @Nullable ZoneOffset offset) {}

  private static final List<DateFormat> DATE_FORMATS =
      List.of(
          new DateFormat(null, "uuuu M d"),
          new DateFormat(null, "uuuuMMdd"),
          new DateFormat(null, "uuuu MMM d"),
          new DateFormat(null, "MMM d y"),
          new DateFormat(null, "d MMM y"),
          new DateFormat(Convention.DMY, "d M y"),
          new DateFormat(Convention.MDY, "M d y"),
          new DateFormat(Convention.YMD, "y M d"));

  /** These would match ordinary numbers or other dates, so each requires {@code --date-format}. */
  private static final List<DateFormat> EXPLICIT_DATE_FORMATS =
      List.of(
          new DateFormat(Convention.DMY, "ddMMuuuu"),
          new DateFormat(Convention.MDY, "MMdduuuu"),
          new DateFormat(Convention.YMD, "y MMM d"));

  private static final List<DateTimeFormatter> TIME_FORMATS =
      List.of(compileTimePattern("H:mm"), compileTimePattern("h:mma"));

  private static final Pattern COMPACT =
      Pattern.compile("^(\\d{8})[tT _-]?(\\d\\d):?(\\d\\d)(?::?(\\d\\d))?(?!\\d)");
  private static final Pattern DOTTED_TIME =
      Pattern.compile("(?<=\\d,?[ T])(\\d\\d?)\\.(\\d\\d)(?:\\.(\\d\\d))?(?![.,]?\\d{4}$)");
  private static final Pattern WHOLE_HOUR =
      Pattern.compile("(?i)(?<![\\d:])(\\d\\d?)(?= ?[ap]\\.? ?m\\b)");

  private static final Pattern SECONDS = Pattern.compile(":(?:[0-5]\\d|60)([.,]\\d{1,9})?(?!\\d)");
  private static final Pattern TIME_DECORATION =
      Pattern.compile("\\(.*\\)$|(GMT|UTC)(?=[-+])|(?<=[-+][\\d:]{2,5}) UTC|\\.(?!\\d)| ");

  private final Matcher secondsMatcher = SECONDS.matcher("");
  private final @Nullable Convention order;
  private final @Nullable DateTimeFormatter customFormat;
  private final List<DateFormat> dateFormats;
  private final Map<String, Optional<ParsedCell>> dateCache = new HashMap<>();
  private final Map<String, Optional<TimeOfDay>> timeCache = new HashMap<>();
  private @Nullable ZoneOffset firstOffset;

  TimestampParser(LogFormatOptions options) {
    order = options.dateOrder();
    customFormat = options.datePattern();
    dateFormats =
        order == null
            ? DATE_FORMATS
            : Stream.concat(EXPLICIT_DATE_FORMATS.stream(), DATE_FORMATS.stream())
                .filter(format -> format.order == null || format.order == order)
                .toList();
  }

  /** Returns the milliseconds since 1970 or since midnight, or null if no format matches. */
  @Nullable ParsedCell parseTimestamp(String cell) {
    if (cell.length() > MAX_CELL_LENGTH) {
      return null;
    }
    if (customFormat != null) {
      ParsedCell parsed = parseCustomFormat(customFormat, cell);
      // The built-in formats could contradict a pattern that has no known order.
      if (parsed != null || order == null) {
        return parsed;
      }
    }
    String text = cell.indexOf(':') >= 0 ? cell : insertColons(cell);
    int colonIndex = text.indexOf(':');
    if (colonIndex < 0) {
      return dateCache.computeIfAbsent(text, this::parseDate).orElse(null);
    }
    int timeIndex = colonIndex;
    while (timeIndex > 0 && Character.isDigit(text.charAt(timeIndex - 1))) {
      timeIndex--;
    }
    // In 10/Oct/2025:13:55, the first colon follows the year.
    timeIndex = colonIndex - timeIndex > 2 ? colonIndex + 1 : timeIndex;
    TimeOfDay time = parseTime(text, timeIndex);
    if (time == null) {
      return null;
    }
    if (timeIndex == 0) {
      return combineParts(null, time);
    }
    ParsedCell date =
        dateCache.computeIfAbsent(text.substring(0, timeIndex), this::parseDate).orElse(null);
    return date == null ? null : combineParts(date, time);
  }

  /** Rewrites the times in {@code 20250313T0930}, {@code 13.3.25 9.30} and {@code 9am}. */
  private static String insertColons(String cell) {
    String text = COMPACT.matcher(cell).replaceFirst("$1 $2:$3:$4");
    text = DOTTED_TIME.matcher(text).replaceFirst("$1:$2:$3").replaceFirst(":(?!\\d)", "");
    return WHOLE_HOUR.matcher(text).replaceFirst("$1:00");
  }

  /** Converts to the offset of the first timestamp, in which the opening hours apply. */
  private ParsedCell combineParts(@Nullable ParsedCell date, TimeOfDay time) {
    firstOffset = firstOffset == null ? time.offset : firstOffset;
    double millis =
        time.offset == null || firstOffset == null
            ? time.millis
            : time.millis
                + (firstOffset.getTotalSeconds() - time.offset.getTotalSeconds()) * Millis.SECOND;
    return date == null
        ? ParsedCell.of(Kind.TIME_OF_DAY, millis)
        : date.mapValues(
            time.offset == null ? Kind.DATE : Kind.ZONED_DATE, midnight -> midnight + millis);
  }

  private Optional<ParsedCell> parseDate(String original) {
    if (!original.matches("(?s)\\d{8}\\D*|.*[a-zA-Z]{3}.*|\\d+\\D+\\d+\\D+\\d+\\D*")) {
      return Optional.empty();
    }
    String text =
        original
            .toLowerCase(Locale.ROOT)
            .replaceAll("^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\\d)(st|nd|rd|th|t$)| at $", "")
            .replaceAll("\\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*", "$1")
            .replaceAll("[-/.,:_ ]+", " ")
            .strip();
    var alternatives = new EnumMap<Convention, Double>(Convention.class);
    for (DateFormat format : dateFormats) {
      ParsedCell date = toDate(parseFullText(format.formatter, text));
      if (date != null && (format.order == null || order != null)) {
        return Optional.of(date);
      }
      if (date != null) {
        alternatives.put(format.order, date.value());
      }
    }
    return alternatives.isEmpty()
        ? Optional.empty()
        : Optional.of(ParsedCell.of(Kind.DATE, alternatives));
  }

  /** Parses the seconds separately, so that a column has few distinct times to cache. */
  private @Nullable TimeOfDay parseTime(String text, int start) {
    int secondsIndex = Math.min(text.indexOf(':', start) + ":mm".length(), text.length());
    if (secondsIndex < start) {
      return null;
    }
    boolean hasSeconds = secondsMatcher.reset(text).region(secondsIndex, text.length()).lookingAt();
    String key =
        hasSeconds
            ? text.substring(start, secondsIndex) + text.substring(secondsMatcher.end())
            : text.substring(start);
    TimeOfDay time = timeCache.computeIfAbsent(key, TimestampParser::parseMinutes).orElse(null);
    if (time == null || !hasSeconds) {
      return time;
    }
    double seconds =
        secondsMatcher.start(1) < 0
            ? Integer.parseInt(text, secondsIndex + 1, secondsMatcher.end(), 10)
            : Double.parseDouble(
                text.substring(secondsIndex + 1, secondsMatcher.end()).replace(',', '.'));
    return new TimeOfDay(time.millis + seconds * Millis.SECOND, time.offset);
  }

  private static Optional<TimeOfDay> parseMinutes(String original) {
    String text =
        TIME_DECORATION
            .matcher(original.toUpperCase(Locale.ROOT))
            .replaceAll("")
            .replace("GMT", "Z")
            .replace("UTC", "Z");
    return TIME_FORMATS.stream()
        .map(format -> toTime(parseFullText(format, text)))
        .filter(Objects::nonNull)
        .findFirst();
  }

  private @Nullable ParsedCell parseCustomFormat(DateTimeFormatter format, String cell) {
    TemporalAccessor fields = parseFullText(format, cell);
    ParsedCell date = toDate(fields);
    TimeOfDay time = toTime(fields);
    // A pattern such as hh:mm without am/pm, or YYYY-MM-dd, leaves fields unresolved.
    if (fields == null || (date == null && fields.isSupported(ChronoField.MONTH_OF_YEAR))) {
      return null;
    }
    if (time == null) {
      return fields.isSupported(ChronoField.MINUTE_OF_HOUR)
              || fields.isSupported(ChronoField.HOUR_OF_AMPM)
          ? null
          : date;
    }
    return combineParts(date, time);
  }

  private static @Nullable TemporalAccessor parseFullText(
      DateTimeFormatter formatter, String text) {
    try {
      // Most formats do not match, and this test avoids the cost of an exception for them.
      return formatter.parseUnresolved(text, new ParsePosition(0)) == null
          ? null
          : formatter.parse(text);
    } catch (DateTimeException e) {
      return null;
    }
  }

  private static @Nullable ParsedCell toDate(@Nullable TemporalAccessor fields) {
    LocalDate date = fields == null ? null : fields.query(TemporalQueries.localDate());
    return date == null || date.getYear() < MIN_YEAR || date.getYear() > MAX_YEAR
        ? null
        : ParsedCell.of(Kind.DATE, (double) (date.toEpochDay() * Millis.DAY));
  }

  private static @Nullable TimeOfDay toTime(@Nullable TemporalAccessor fields) {
    LocalTime time = fields == null ? null : fields.query(TemporalQueries.localTime());
    if (fields == null || time == null) {
      return null;
    }
    boolean isZoned = fields.isSupported(ChronoField.INSTANT_SECONDS);
    // The time 24:00 resolves to 0:00 with one excess day.
    long excessMillis =
        fields.query(DateTimeFormatter.parsedExcessDays()).isZero() ? 0 : Millis.DAY;
    return new TimeOfDay(
        time.toNanoOfDay() / 1e6 + excessMillis,
        isZoned ? ZonedDateTime.from(fields).getOffset() : fields.query(TemporalQueries.offset()));
  }

  private static DateTimeFormatter compileDatePattern(String pattern) {
    var builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    String[] parts = pattern.split("y", -1);
    builder.appendPattern(parts[0]);
    if (parts.length > 1) {
      builder
          .appendValueReduced(ChronoField.YEAR, 2, 4, TWO_DIGIT_BASE_YEAR)
          .appendPattern(parts[1]);
    }
    return builder.toFormatter(Locale.ENGLISH).withResolverStyle(ResolverStyle.STRICT);
  }

  private static DateTimeFormatter compileTimePattern(String pattern) {
    return new DateTimeFormatterBuilder()
        .appendPattern(pattern)
        .optionalStart()
        .parseLenient()
        .appendOffset("+H", "Z")
        .toFormatter(Locale.ENGLISH);
  }
}
