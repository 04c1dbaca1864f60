package dev.nextup.plan.csv;

import dev.nextup.io.InvalidInputException;
import dev.nextup.plan.options.OptionValueParser;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.plan.options.PlanOptions;
import dev.nextup.rules.Millis;
import dev.nextup.text.Messages;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The options that resolve ambiguous cells.
 *
 * @param unit the milliseconds in a number without a unit, or 0
 * @param dateOrder the order of day, month and year
 * @param datePattern the format that is tried before the built-in ones
 * @param epoch the encoding of numeric timestamps
 */
record LogFormatOptions(
    double unit,
    @Nullable Convention dateOrder,
    @Nullable DateTimeFormatter datePattern,
    @Nullable Epoch epoch,
    @Nullable Convention decimalSeparator) {
  /** An encoding of a timestamp as a number of {@code unit}s since {@code origin}. */
  record Epoch(double unit, long origin) {
    /** Spreadsheets count days since 1899-12-30. */
    static final Epoch SERIAL = new Epoch(Millis.DAY, -25_569 * Millis.DAY);

    /** Rounds a serial date to seconds, because its fraction has too few digits. */
    double toMillis(double count) {
      return origin
          + (origin == 0 ? count * unit : Math.rint(count * unit / Millis.SECOND) * Millis.SECOND);
    }
  }

  static LogFormatOptions of(PlanOptions options) {
    String format = options.getText(PlanOption.DATE_FORMAT);
    Epoch epoch =
        switch (format.toLowerCase(Locale.ROOT)) {
          case "serial", "excel" -> Epoch.SERIAL;
          case "unix", "epoch" -> new Epoch(Millis.SECOND, 0);
          case "unix-ms", "epoch-ms" -> new Epoch(1, 0);
          default -> null;
        };
    boolean isTextual = epoch == null && options.hasOption(PlanOption.DATE_FORMAT);
    Convention order = isTextual ? findDateOrder(format) : null;
    DateTimeFormatter pattern = isTextual && format.length() > 3 ? compilePattern(format) : null;
    if (isTextual && order == null && pattern == null) {
      throw new InvalidInputException(
          "--date-format: expected a date format, got " + Messages.quoteText(format),
          "write dmy, mdy, ymd, serial, unix, unix-ms or a DateTimeFormatter pattern such as 'dd/MM/yyyy HH:mm'");
    }
    double unit = options.parseValue(PlanOption.UNIT, LogFormatOptions::parseUnit);
    var separator = options.parseValue(PlanOption.DECIMAL, LogFormatOptions::parseSeparator);
    return new LogFormatOptions(unit, order, pattern, epoch, separator.orElse(null));
  }

  private static double parseUnit(String text) {
    double unit = TimeUnits.findUnit(text);
    if (unit == 0 && !text.isEmpty()) {
      throw OptionValueParser.createError("ms, s, m, h or d", text, "");
    }
    return unit;
  }

  private static Optional<Convention> parseSeparator(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "" -> Optional.empty();
      case "point", "." -> Optional.of(Convention.POINT);
      case "comma", "," -> Optional.of(Convention.COMMA);
      default -> throw OptionValueParser.createError("point or comma", text, "");
    };
  }

  /** Also extracts the order from a pattern in any tool's notation, such as {@code %d.%m.%Y}. */
  private static @Nullable Convention findDateOrder(String format) {
    String lowerCase = format.toLowerCase(Locale.ROOT).replace(' ', '-');
    String letters =
        lowerCase
            .replaceAll("-first|h+\\W*m+|[^dmyub]", "")
            .replace('u', 'y')
            .replace('b', 'm')
            .replaceAll("(.)\\1+", "$1");
    return switch (lowerCase.matches("iso|.*-first") ? lowerCase : letters) {
      case "dmy", "day-first" -> Convention.DMY;
      case "mdy", "month-first" -> Convention.MDY;
      case "ymd", "year-first", "iso" -> Convention.YMD;
      default -> null;
    };
  }

  private static @Nullable DateTimeFormatter compilePattern(String pattern) {
    try {
      return new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .appendPattern(pattern)
          .parseDefaulting(ChronoField.ERA, 1)
          .toFormatter(Locale.ENGLISH)
          .withResolverStyle(ResolverStyle.STRICT);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }
}
