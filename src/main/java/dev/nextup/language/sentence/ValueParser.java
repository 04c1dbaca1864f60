package dev.nextup.language.sentence;

import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.parser.Parser;
import dev.nextup.rules.Millis;
import dev.nextup.text.Durations;
import dev.nextup.text.Integers;
import dev.nextup.text.Messages;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Parses the numbers, durations and times of a sentence. The short form's parser validates them.
 */
public final class ValueParser {
  private static final int MAX_COUNT = 1_000_000;
  private static final long HALF_DAY = 12 * Millis.HOUR;

  private ValueParser() {}

  /** Parses a {@link Slot#COUNT}. */
  static int parseCount(SyntaxNode count) {
    String word = count.getLastWord();
    return switch (word) {
      case "single" -> 1;
      case "of" -> 2; // a pair of
      case "dozen" -> count.end() - count.start() == 2 ? 12 : 6;
      case "hundred" -> 100;
      default ->
          NumberWords.findCardinal(word) >= 0
              ? NumberWords.findCardinal(word)
              : (int)
                  Integers.requireInteger(
                      "count",
                      word,
                      0,
                      MAX_COUNT,
                      problem -> createError(count, problem, "use a number in that range"));
    };
  }

  /** Parses the count among the children of {@code parent}, where "no" is 0 and "a" is 1. */
  public static int parseQuantity(SyntaxNode parent) {
    SyntaxNode count = parent.findChild(Slot.COUNT);
    if (count != null) {
      return parseCount(count);
    }
    if (parent.hasChild(Slot.ZERO)
        || parent.hasChild(Slot.NO_ONE)
        || parent.hasChild(Slot.NOTHING)
        || parent.hasChild(Slot.EMPTY)
        || parent.hasChild(Slot.EMPTYING)
        || parent.hasChild(Slot.NEVER)) {
      return 0;
    }
    SyntaxNode times = parent.findChild(Slot.TIMES);
    return times != null ? parseQuantity(times) : parent.hasChild(Slot.TWICE) ? 2 : 1;
  }

  /** Parses an ordinal, a count or a number such as "#2" among the children of {@code parent}. */
  public static int parseRank(SyntaxNode parent) {
    if (parent.hasChild(Slot.ORDINAL)) {
      return NumberWords.findOrdinal(parent.getChild(Slot.ORDINAL).getLastWord());
    }
    return parent.hasChild(Slot.HASH_NUMBER)
        ? Integer.parseInt(parent.getChild(Slot.HASH_NUMBER).getLastWord().substring(1))
        : parseQuantity(parent);
  }

  /** Parses the {@link Slot#DURATION} of {@code parent}, in milliseconds. */
  public static long parseDuration(SyntaxNode parent) {
    if (!parent.hasChild(Slot.DURATION)) {
      SyntaxNode term =
          parent.getChild(
              parent.hasChild(Slot.BARE_DURATION) ? Slot.BARE_DURATION : Slot.OPEN_DURATION);
      if (term.label() == Slot.OPEN_DURATION
          && Durations.Unit.parseUnit(term.getLastWord()).millis > Millis.HOUR) {
        throw createError(
            term,
            Messages.quoteText(term.getText()) + " has no exact length",
            "specify it in hours; an offer duration counts only opening hours");
      }
      return parseTerm(term)
          / (term.countWords() == 2 && term.label() == Slot.BARE_DURATION ? 2 : 1);
    }
    long millis = 0;
    for (SyntaxNode term : parent.getChild(Slot.DURATION).children()) {
      millis += parseTerm(term);
    }
    return millis;
  }

  private static long parseTerm(SyntaxNode term) {
    if (term.hasChild(Slot.COMPACT_DURATION)) {
      return parseShortForm(term, term.getText(), Parser::parseDuration);
    }
    String unitName = term.getChild(Slot.UNIT).getLastWord();
    boolean isFortnight = unitName.startsWith("fortnight");
    long unit = isFortnight ? Millis.WEEK : Durations.Unit.parseUnit(unitName).millis;
    long millis;
    if (term.hasChild(Slot.FRACTION)) {
      millis = unit / (term.getChild(Slot.FRACTION).hasChild(Slot.QUARTER) ? 4 : 2);
    } else if (term.hasChild(Slot.DECIMAL)) {
      millis =
          parseShortForm(
              term,
              term.getChild(Slot.DECIMAL).getText() + (isFortnight ? "w" : unitName),
              Parser::parseDuration);
    } else {
      millis = parseQuantity(term) * unit;
    }
    return (millis + term.listChildren(Slot.HALF).size() * unit / 2) * (isFortnight ? 2 : 1);
  }

  /**
   * Parses the time among the children of {@code parent}.
   *
   * @param earliestTime a day name denotes the first such day on which the time is at least this
   */
  public static TimeLiteral parseTime(SyntaxNode parent, long earliestTime, TimeStyle style) {
    SyntaxNode offset = parent.findChild(Slot.OFFSET);
    if (offset != null) {
      if (offset.hasChild(Slot.BARE_OFFSET) && style.isTimeOfDay()) {
        throw new InvalidStatementException(
            ErrorCode.AMBIGUOUS,
            offset.getLocation(),
            Messages.quoteText(offset.getText())
                + " has two readings: an hour of the day, and minutes since the start",
            "write a time of day with a colon, or with am or pm");
      }
      return parseShortForm(
          offset,
          offset.hasChild(Slot.COUNT) ? String.valueOf(parseQuantity(offset)) : offset.getText(),
          Parser::parseTime);
    }
    SyntaxNode day = parent.findChild(Slot.DAY);
    TimeLiteral time =
        parseTimeOfDay(
            parent.getChild(
                parent.hasChild(Slot.SPOKEN_HOUR) ? Slot.SPOKEN_HOUR : Slot.TIME_OF_DAY),
            day == null ? null : day.findChild(Slot.DAY_PART));
    return new TimeLiteral(
        time.style(),
        day == null ? TimeLiteral.CURRENT_DAY : parseDay(day, time.millis(), earliestTime),
        time.millis());
  }

  /** Returns the 1-based number of {@code day}, for the time of day {@code millis}. */
  static int parseDay(SyntaxNode day, long millis, long earliestTime) {
    if (day.hasChild(Slot.COUNT)) {
      return parseShortForm(day, "day " + parseQuantity(day) + " 0:00", Parser::parseTime).day();
    }
    if (day.hasChild(Slot.WEEKDAY)) {
      TimeLiteral firstOccurrence =
          Parser.parseTime(day.getChild(Slot.WEEKDAY).getText() + " 0:00");
      long minTime =
          day.hasChild(Slot.UPCOMING) ? (earliestTime / Millis.DAY + 1) * Millis.DAY : earliestTime;
      return firstOccurrence.day()
          + 7
              * (int)
                  Math.max(
                      0,
                      Math.ceilDiv(minTime - firstOccurrence.resolveTime(0) - millis, Millis.WEEK));
    }
    return (int) (earliestTime / Millis.DAY) + (day.hasChild(Slot.TOMORROW) ? 2 : 1);
  }

  /** Parses a {@link Slot#TIME_OF_DAY}. {@code outerDayPart} is that of "tomorrow evening". */
  public static TimeLiteral parseTimeOfDay(SyntaxNode node, @Nullable SyntaxNode outerDayPart) {
    if (node.hasChild(Slot.NOON) || node.hasChild(Slot.MIDNIGHT)) {
      return new TimeLiteral(
          TimeStyle.CLOCK,
          TimeLiteral.CURRENT_DAY,
          node.hasChild(Slot.NOON) ? HALF_DAY : Millis.DAY);
    }
    SyntaxNode dayPart = node.hasChild(Slot.DAY_PART) ? node.getChild(Slot.DAY_PART) : outerDayPart;
    boolean isHourOnly = !node.hasChild(Slot.CLOCK_TIME);
    TimeLiteral time =
        addMinutes(
            node,
            parseShortForm(
                node,
                isHourOnly
                    ? parseQuantity(node) + ":00"
                    : formatClockTime(node.getChild(Slot.CLOCK_TIME)),
                Parser::parseTime));
    if (dayPart == null) {
      if (isHourOnly && time.millis() < 8 * Millis.HOUR) {
        throw new InvalidStatementException(
            ErrorCode.AMBIGUOUS,
            node.getLocation(),
            Messages.quoteText(node.getText()) + " has two readings: am and pm",
            "write " + parseQuantity(node) + "am or " + parseQuantity(node) + "pm");
      }
      return time;
    }
    boolean isAfternoon = dayPart.hasChild(Slot.AFTERNOON);
    if (isAfternoon == time.millis() >= HALF_DAY) {
      return time;
    }
    if (!isAfternoon || time.style() == TimeStyle.TWELVE_HOUR) {
      throw createError(
          node,
          time + " is not in the " + dayPart.getLastWord(),
          "remove the part of the day, or correct the time");
    }
    return new TimeLiteral(
        TimeStyle.TWELVE_HOUR, TimeLiteral.CURRENT_DAY, time.millis() + HALF_DAY);
  }

  /** Formats "nine am" as "9 am". */
  private static String formatClockTime(SyntaxNode clockTime) {
    int hour = NumberWords.findCardinal(clockTime.words().getWord(clockTime.start()).key());
    return hour < 0 ? clockTime.getText() : hour + clockTime.getLastWord();
  }

  /** Applies "half past" or "ten to" to {@code hour}. */
  private static TimeLiteral addMinutes(SyntaxNode node, TimeLiteral hour) {
    SyntaxNode minutes = node.findChild(Slot.MINUTES);
    if (minutes == null) {
      return hour;
    }
    int count =
        minutes.hasChild(Slot.COUNT)
            ? parseQuantity(minutes)
            : minutes.getLastWord().equals("half") ? 30 : 15;
    long millis = hour.millis() + (node.hasChild(Slot.TO_HOUR) ? -count : count) * Millis.MINUTE;
    if (count > 30
        || millis < 0
        || millis > Millis.DAY
        || hour.millis() % Millis.HOUR != 0
        || (node.hasChild(Slot.TO_HOUR) && (node.hasChild(Slot.CLOCK_TIME) || count % 5 != 0))) {
      throw createError(
          node,
          "expected a time of day, got " + Messages.quoteText(node.getText()),
          "write it with a colon, such as 9:30");
    }
    return new TimeLiteral(hour.style(), TimeLiteral.CURRENT_DAY, millis);
  }

  private static <T> T parseShortForm(SyntaxNode node, String text, Function<String, T> parser) {
    try {
      return parser.apply(text);
    } catch (InvalidStatementException e) {
      throw createError(node, e.getProblem(), e.getHint());
    }
  }

  private static InvalidStatementException createError(
      SyntaxNode node, String problem, String hint) {
    return new InvalidStatementException(
        ErrorCode.INVALID_VALUE, node.getLocation(), problem, hint);
  }
}
