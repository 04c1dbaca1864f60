package dev.nextup.language.parser;

import static java.util.Objects.requireNonNullElse;

import dev.nextup.holds.OpeningHours;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.grammar.NextupParser.CountContext;
import dev.nextup.language.grammar.NextupParser.DurationContext;
import dev.nextup.language.grammar.NextupParser.HoursContext;
import dev.nextup.language.grammar.NextupParser.QuantityContext;
import dev.nextup.language.grammar.NextupParser.TimeContext;
import dev.nextup.language.grammar.NextupParser.TimeOfDayContext;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Millis;
import dev.nextup.text.Durations;
import dev.nextup.text.Encodings;
import dev.nextup.text.Integers;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import dev.nextup.text.Whitespace;
import java.util.Locale;
import java.util.OptionalLong;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.misc.Interval;
import org.jspecify.annotations.Nullable;

/** Builds and validates names, counts and times from parse contexts. */
final class LiteralParser {
  private static final int MAX_ECHOED_LENGTH = 20;

  private LiteralParser() {}

  static Location getLocation(ParserRuleContext context) {
    return new Location.Span(context.start.getStartIndex(), context.stop.getStopIndex() + 1);
  }

  static InvalidStatementException createError(
      ParserRuleContext context, String problem, String hint) {
    return new InvalidStatementException(
        ErrorCode.INVALID_VALUE, getLocation(context), problem, hint);
  }

  static Name parseName(ParserRuleContext context) {
    SymbolKind kind =
        requireNonNullElse(
            TokenRole.ofRule(context.getRuleIndex()).getSymbolKind(), SymbolKind.SUBJECT);
    return createName(kind, Names.parseName(context.start.getText()), getLocation(context));
  }

  static @Nullable Name parseOptionalName(@Nullable ParserRuleContext context) {
    return context == null ? null : parseName(context);
  }

  /** Parses a name in a list, where an unquoted {@code none} is reserved for the empty list. */
  static Name parseListedName(ParserRuleContext context) {
    if (context.start.getType() == LineLexer.NONE) {
      throw createNoneInListError(getLocation(context), context.start.getText());
    }
    return parseName(context);
  }

  static InvalidStatementException createNoneInListError(Location location, String text) {
    return new InvalidStatementException(
        ErrorCode.INVALID_VALUE,
        location,
        Messages.quoteText(text) + " denotes an empty list, so it must be the only entry",
        "if it is a name, put it in quotes: " + Names.quoteName(text),
        Names.quoteName(text));
  }

  static Name createName(SymbolKind kind, String text, Location location) {
    if (text.isBlank()) {
      throw new InvalidStatementException(
          ErrorCode.INVALID_VALUE,
          location,
          "a name cannot be empty",
          "write the name between the quotes");
    }
    if (Limit.NAME_CHARACTERS.isExceededBy(text.codePointCount(0, text.length()))) {
      throw InvalidStatementException.createLimitError(
          Limit.NAME_CHARACTERS, "this name", location, "use a shorter name");
    }
    if (text.indexOf('\uFFFD') >= 0) {
      throw new InvalidStatementException(
          ErrorCode.INVALID_VALUE, location, "this name is not valid UTF-8", Encodings.UTF_8_HINT);
    }
    return new Name(kind, text, location);
  }

  /**
   * Parses a token number. Any integer is valid, because a token that matches no run is rejected.
   */
  static @Nullable Integer parseToken(@Nullable CountContext context) {
    return context == null
        ? null
        : parseCount(
            context, "token", Integer.MIN_VALUE, Integer.MAX_VALUE, "use a smaller number");
  }

  static int parseCount(CountContext context, String parameter, long min, long max, String hint) {
    String text = context.start.getText();
    OptionalLong count = Integers.parseInteger(text, min, max);
    if (count.isEmpty()) {
      throw createError(context, Integers.formatError(parameter, text, min, max), hint);
    }
    return (int) count.getAsLong();
  }

  static @Nullable TimeLiteral parseOptionalTime(@Nullable TimeContext context) {
    return context == null ? null : parseTime(context);
  }

  static TimeLiteral parseTime(TimeContext context) {
    if (context.offset != null) {
      return parseQuantity(context.offset);
    }
    TimeLiteral timeOfDay = parseTimeOfDay(context.clock);
    return new TimeLiteral(
        timeOfDay.style(), parseDay(context), timeOfDay.millis(), getLocation(context));
  }

  private static int parseDay(TimeContext context) {
    if (context.dayName != null) {
      String name = context.dayName.getText();
      return TimeLiteral.DAY_NAMES.indexOf(
              name.substring(0, 1).toUpperCase(Locale.ROOT)
                  + name.substring(1, 3).toLowerCase(Locale.ROOT))
          + 1;
    }
    if (context.day == null) {
      return TimeLiteral.CURRENT_DAY;
    }
    String number = context.day.getText();
    long millis = number.startsWith("-") ? 0 : multiplyExactly(context, number, Millis.DAY);
    if (millis < Millis.DAY) {
      throw createError(
          context,
          "day must be >= 1, got " + Messages.truncateText(number, MAX_ECHOED_LENGTH),
          "the clock starts on day 1");
    }
    return (int) (millis / Millis.DAY);
  }

  static TimeLiteral parseDuration(DurationContext context) {
    if (context.value == null) {
      throw createError(
          context,
          "expected a duration, got the time of day " + quoteText(context),
          "give a duration its units, such as 5h or 5m; to move the clock to that time, write: wait until "
              + Messages.truncateText(getText(context), MAX_ECHOED_LENGTH));
    }
    return parseQuantity(context.value);
  }

  private static TimeLiteral parseQuantity(QuantityContext context) {
    String text = getCompactText(context);
    if (text.indexOf('-') >= 0) {
      throw createError(
          context,
          "a time must be >= 0, got " + quoteText(context),
          "the clock starts at 0 and only moves forward");
    }
    long millis = 0;
    int start = 0;
    boolean hasUnits = false;
    while (start < text.length()) {
      int unitStart = findEndOfRun(text, start, false);
      int end = findEndOfRun(text, unitStart, true);
      hasUnits = end > unitStart;
      long unitMillis =
          hasUnits
              ? Durations.Unit.parseUnit(text.substring(unitStart, end)).millis
              : Millis.MINUTE;
      millis =
          checkTimeLimit(
              context,
              millis + multiplyExactly(context, text.substring(start, unitStart), unitMillis));
      start = end;
    }
    return new TimeLiteral(
        hasUnits ? TimeStyle.UNITS : TimeStyle.MINUTES,
        TimeLiteral.CURRENT_DAY,
        millis,
        getLocation(context));
  }

  /** Returns {@code decimal * unitMillis}, which must be an integer within the time limit. */
  private static long multiplyExactly(ParserRuleContext context, String decimal, long unitMillis) {
    int pointIndex = decimal.indexOf('.') < 0 ? decimal.length() : decimal.indexOf('.');
    long integerPart = 0;
    for (int i = 0; i < pointIndex; i++) {
      integerPart =
          checkTimeLimit(context, 10 * integerPart + (decimal.charAt(i) - '0') * unitMillis);
    }
    // The product is an integer only if each partial sum, from the last digit, is divisible by 10.
    long fractionPart = 0;
    for (int i = decimal.length() - 1; i > pointIndex; i--) {
      fractionPart += (decimal.charAt(i) - '0') * unitMillis;
      if (fractionPart % 10 != 0) {
        throw createError(
            context,
            quoteText(context) + " is not a whole number of milliseconds",
            "round it, or use a smaller unit, such as 20s");
      }
      fractionPart /= 10;
    }
    return integerPart + fractionPart;
  }

  private static long checkTimeLimit(ParserRuleContext context, long millis) {
    if (Limit.TIME.isExceededBy(millis)) {
      throw InvalidStatementException.createLimitError(
          Limit.TIME, quoteText(context), getLocation(context), "use a shorter time");
    }
    return millis;
  }

  private static TimeLiteral parseTimeOfDay(TimeOfDayContext context) {
    String text = getCompactText(context);
    int meridiemIndex = findEndOfRun(text, 0, false);
    String[] digits = text.substring(0, meridiemIndex).split(":", -1);
    boolean hasMeridiem = meridiemIndex < text.length();
    int hour = digits[0].length() <= 2 ? Integer.parseInt(digits[0]) : -1;
    int minute =
        digits.length == 1 ? 0 : digits[1].length() == 2 ? Integer.parseInt(digits[1]) : -1;
    String hint = null;
    if (minute < 0 || minute > 59) {
      hint = "minutes have two digits, from 00 to 59";
    } else if (hasMeridiem && (hour < 1 || hour > 12)) {
      hint = "with am or pm, hours range from 1 to 12";
    } else if (hour < 0 || hour * 60 + minute > 24 * 60) {
      hint = "a day ranges from 0:00 to 24:00; for a later day, name it: Tue 1:00, or day 9 1:00";
    }
    if (hint != null) {
      throw createError(context, "expected a time of day, got " + quoteText(context), hint);
    }
    if (hasMeridiem) {
      hour = hour % 12 + (text.charAt(meridiemIndex) == 'p' ? 12 : 0);
    }
    return new TimeLiteral(
        hasMeridiem ? TimeStyle.TWELVE_HOUR : TimeStyle.CLOCK,
        TimeLiteral.CURRENT_DAY,
        hour * Millis.HOUR + minute * Millis.MINUTE);
  }

  static Setting.Opening parseHours(HoursContext context) {
    TimeLiteral opens = parseTimeOfDay(context.opens);
    TimeLiteral closes = parseTimeOfDay(context.closes);
    if (opens.millis() % Millis.DAY == closes.millis()) {
      throw createError(
          context,
          "opening hours "
              + quoteText(context)
              + " are ambiguous: equal times could mean never or always",
          "for the whole day, write 0:00 to 24:00");
    }
    var opening =
        new Setting.Opening(
            new OpeningHours(
                opens.millis() % Millis.DAY, closes.millis(), context.weekdays != null),
            opens.style());
    boolean hasLeadingZero =
        getText(context.opens).startsWith("0") || getText(context.closes).startsWith("0");
    if (opening.isAmbiguousWithoutMeridiem()
        && closes.style() == TimeStyle.CLOCK
        && !hasLeadingZero) {
      long sameDayClosingMillis = closes.millis() + 12 * Millis.HOUR;
      throw createError(
          context,
          "opening hours "
              + quoteText(context)
              + " are ambiguous: "
              + closes
              + " could be am or pm",
          "write "
              + formatHours(TimeStyle.CLOCK, opens.millis(), sameDayClosingMillis)
              + " to close on the same day, or "
              + formatHours(TimeStyle.TWELVE_HOUR, opens.millis(), closes.millis())
              + " to close on the next");
    }
    return opening;
  }

  private static String formatHours(TimeStyle style, long opens, long closes) {
    return style.toLiteral(opens, opens) + " to " + style.toLiteral(closes, closes);
  }

  private static String getText(ParserRuleContext context) {
    if (context.start == context.stop) {
      return context.start.getText();
    }
    return context
        .start
        .getInputStream()
        .getText(Interval.of(context.start.getStartIndex(), context.stop.getStopIndex()));
  }

  private static String quoteText(ParserRuleContext context) {
    return Messages.quoteText(getText(context));
  }

  /** Returns the matched text in lower case, without whitespace. */
  private static String getCompactText(ParserRuleContext context) {
    String text = getText(context);
    return (context.start == context.stop
            ? text
            : Whitespace.collapseWhitespace(text).replace(" ", ""))
        .toLowerCase(Locale.ROOT);
  }

  /** Returns the end of the run of letters, or of non-letters, that begins at {@code start}. */
  private static int findEndOfRun(String text, int start, boolean isLetterRun) {
    int end = start;
    while (end < text.length() && Character.isLetter(text.charAt(end)) == isLetterRun) {
      end++;
    }
    return end;
  }
}
