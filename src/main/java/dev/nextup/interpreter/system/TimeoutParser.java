package dev.nextup.interpreter.system;

import dev.nextup.io.InvalidInputException;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.parser.Parser;
import dev.nextup.text.Messages;

/** Parses the value of a timeout option. It needs a unit, because a bare number means minutes. */
public final class TimeoutParser {
  private TimeoutParser() {}

  /** Returns milliseconds, or throws an {@link InvalidInputException} that names {@code option}. */
  public static long parseTimeout(String option, String text) {
    var error =
        new InvalidInputException(
            option + ": expected a positive duration with a unit, got " + Messages.quoteText(text),
            "for example 0.5s, 10s or 2m");
    try {
      long millis = Parser.parseDuration(text);
      if (millis == 0 || text.chars().noneMatch(Character::isLetter)) {
        throw error;
      }
      return millis;
    } catch (InvalidStatementException e) {
      throw error;
    }
  }
}
