package dev.nextup.plan.options;

import dev.nextup.holds.OpeningHours;
import dev.nextup.holds.Terms;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.parser.Parser;
import dev.nextup.plan.demand.DurationDistribution;
import dev.nextup.plan.demand.DurationDistribution.Constant;
import dev.nextup.plan.demand.DurationDistribution.Exponential;
import dev.nextup.plan.demand.DurationDistribution.Uniform;
import dev.nextup.pool.WorkerPool;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Millis;
import dev.nextup.text.Integers;
import dev.nextup.text.Messages;
import dev.nextup.text.SpellingSuggester;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses option values. {@link PlanOptions#parseValue} adds the option's name to an error.
 *
 * @param requiresUnit whether a duration without a unit is an error instead of a number of minutes
 */
public record OptionValueParser(boolean requiresUnit) {
  /** A rate as it was given, and the mean open time between two arrivals. */
  public record Rate(String text, double meanInterarrival) {}

  /** The use duration of a user who never returns a device early. */
  private static final DurationDistribution WHOLE_LOAN = new Constant(Double.POSITIVE_INFINITY);

  private static final String NUMBER = "(\\d{1,15}(?:\\.\\d{1,15})?|\\.\\d{1,15})";
  private static final Pattern PERCENTAGE = Pattern.compile(NUMBER + " ?%");
  private static final Pattern RATE =
      Pattern.compile("(?i)" + NUMBER + "(?: requests?| jobs?)?(?: ?/ ?| per | an? )(.+)");
  private static final Pattern QUANTITY = Pattern.compile(NUMBER + " ?([a-zA-Z]+)");
  private static final String UNLIMITED = "unlimited|no limit";

  public static InvalidInputException createError(String expected, String actual, String hint) {
    return new InvalidInputException(
        "expected " + expected + ", got " + Messages.quoteText(actual), hint);
  }

  /** Rejects leading zeros, so that {@code 1,000} is not read as the list of 1 and 0. */
  static long parseInteger(String text, long min, long max) {
    return Integers.parseInteger(text, min, max).stream()
        .filter(value -> !text.matches("0.+"))
        .findFirst()
        .orElseThrow(() -> createError("an integer from " + min + " to " + max, text, ""));
  }

  public static int parseSize(String text, Limit limit) {
    if (text.matches("[1-9]\\d*") && Integers.parseInteger(text, 1, limit.getMax()).isEmpty()) {
      throw new InvalidInputException(limit.formatError(Messages.quoteText(text)), "");
    }
    return (int) parseInteger(text, 1, limit.getMax());
  }

  public static int parseQueueLimit(String text) {
    return text.matches("(?i)" + UNLIMITED)
        ? WorkerPool.UNLIMITED
        : (int) parseInteger(text, 0, WorkerPool.UNLIMITED);
  }

  /** Parses {@code 15%} as 0.15. */
  public static double parseRatio(String text) {
    Matcher matcher = PERCENTAGE.matcher(text.matches("(?i)0|none") ? "0%" : text);
    if (!matcher.matches() || Double.parseDouble(matcher.group(1)) > 100) {
      throw createError("a percentage from 0% to 100%", text, "include the sign: 15%");
    }
    return new BigDecimal(matcher.group(1)).movePointLeft(2).doubleValue();
  }

  /** Parses a duration of the scenario language, or a number of 30-day months or 365-day years. */
  public long parseDuration(String text) {
    if (requiresUnit && isNumber(text) && Double.parseDouble(text) != 0) {
      throw createError(
          "a duration with a unit", text, "write %s minutes or %s hours".formatted(text, text));
    }
    Matcher quantity = QUANTITY.matcher(text.toLowerCase(Locale.ROOT));
    if (quantity.matches() && quantity.group(2).matches("y|years?|months?")) {
      var unitDays = BigDecimal.valueOf(quantity.group(2).startsWith("y") ? 365 : 30);
      return parseDuration(
          new BigDecimal(quantity.group(1)).multiply(unitDays).toPlainString() + "d");
    }
    return Parser.parseDuration(text);
  }

  public long parsePositiveDuration(String text) {
    long duration = parseDuration(text);
    if (duration == 0) {
      throw createError("a duration > 0", text, "");
    }
    return duration;
  }

  public long parseRunLength(String text) {
    return parsePositiveDuration(isNumber(text) ? text + "d" : text);
  }

  public long parseLoanDuration(String text) {
    return text.matches("(?i)until[ -]returned|" + UNLIMITED)
        ? Terms.UNTIL_RETURNED
        : parsePositiveDuration(text);
  }

  public DurationDistribution parseUseDuration(String text) {
    return text.matches("(?i)(the )?whole[ -]loan") ? WHOLE_LOAN : parseDistribution(text);
  }

  /** Parses {@code 8m [on average]}, {@code fixed:8m}, {@code exactly 8m} or {@code 5m-15m}. */
  public DurationDistribution parseDistribution(String text) {
    String constant = text.replaceFirst("(?i)^(fixed: ?|exactly )", "");
    if (!constant.equals(text)) {
      return new Constant(parseDuration(constant));
    }
    if (!text.matches("[\\d.].*")) {
      throw createError("a duration", text, "write 8m on average, fixed:8m or 5m-15m");
    }
    String[] bounds = text.replaceFirst("(?i) on average$", "").split(" ?[-–] ?| to ", 2);
    long max = parseDuration(bounds[bounds.length - 1]);
    if (bounds.length == 1) {
      return max == 0 ? new Constant(0) : new Exponential(max);
    }
    // In 1-3h, the unit applies to both bounds.
    Matcher upper = QUANTITY.matcher(bounds[1]);
    long min =
        parseDuration(bounds[0] + (isNumber(bounds[0]) && upper.matches() ? upper.group(2) : ""));
    if (min > max) {
      throw createError("minimum <= maximum", text, "put the shorter duration first");
    }
    return min == max ? new Constant(max) : new Uniform(min, max);
  }

  /** Parses a rate such as {@code 6/d}, in which a day is an open day. */
  public Rate parseRate(String text, OpeningHours hours) {
    Matcher rate = RATE.matcher(text);
    var error = createError("a rate > 0", text, "write a count per period: 50/h, 6 a day or 1/90s");
    if (!rate.matches() || Double.parseDouble(rate.group(1)) == 0 || isNumber(rate.group(2))) {
      throw error;
    }
    String periodText = rate.group(2).toLowerCase(Locale.ROOT);
    double period;
    try {
      period = parsePositiveDuration(periodText.matches("\\d.*") ? periodText : "1" + periodText);
    } catch (InvalidInputException e) {
      throw error;
    }
    if (periodText.matches("[\\d. ]*(w|y|mo).*")) {
      period *= (double) hours.measureOpenTime(0, Millis.WEEK) / Millis.WEEK;
    } else if (periodText.matches("[\\d. ]*d.*")) {
      period *= (double) hours.getDailyDuration() / Millis.DAY;
    }
    return new Rate(text, period / Double.parseDouble(rate.group(1)));
  }

  /** Parses opening hours of the scenario language, with {@code to} or a dash, or "always". */
  public static OpeningHours parseOpeningHours(String text) {
    return text.equalsIgnoreCase("always")
        ? OpeningHours.ALWAYS
        : Parser.parseOpeningHours(text.replaceFirst(" ?[-–] ?(?=\\d)", " to ")).hours();
  }

  public static <T extends Enum<T>> T parseChoice(String text, T[] choices) {
    return parseChoice(text, List.of(choices), Messages::formatKeyword);
  }

  public static <T> T parseChoice(String text, List<T> choices, Function<T, String> getName) {
    List<String> names = choices.stream().map(getName).toList();
    int index = names.indexOf(text.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw createError(
          Messages.formatSeries(names, "or"),
          text,
          SpellingSuggester.suggestOrElse(text, names, ""));
    }
    return choices.get(index);
  }

  private static boolean isNumber(String text) {
    return text.matches(NUMBER);
  }
}
