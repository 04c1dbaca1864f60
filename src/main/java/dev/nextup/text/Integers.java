package dev.nextup.text;

import java.util.OptionalLong;
import java.util.function.Function;

/** Parses decimal integers for the language, command-line options, requests and JSON. */
public final class Integers {
  private Integers() {}

  /** Returns the value of {@code text}, or an empty value unless it is an integer in the range. */
  public static OptionalLong parseInteger(String text, long min, long max) {
    try {
      long value = Long.parseLong(Whitespace.stripWhitespace(text));
      return value < min || value > max ? OptionalLong.empty() : OptionalLong.of(value);
    } catch (NumberFormatException e) {
      return OptionalLong.empty();
    }
  }

  /**
   * Like {@link #parseInteger}, but throws what {@code errorFactory} returns for the error message.
   */
  public static long requireInteger(
      String parameter,
      String text,
      long min,
      long max,
      Function<String, RuntimeException> errorFactory) {
    return parseInteger(text, min, max)
        .orElseThrow(() -> errorFactory.apply(formatError(parameter, text, min, max)));
  }

  /** Returns the error message for a {@code text} that {@link #parseInteger} rejected. */
  public static String formatError(String parameter, String text, long min, long max) {
    return parameter
        + ": expected an integer from "
        + min
        + " to "
        + max
        + ", got "
        + Messages.quoteText(text);
  }
}
