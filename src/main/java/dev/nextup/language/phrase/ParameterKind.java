package dev.nextup.language.phrase;

import dev.nextup.language.parser.Parser;
import dev.nextup.language.parser.TokenRole;
import dev.nextup.text.Durations;
import dev.nextup.text.Names;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The type of a phrase's parameter. */
public enum ParameterKind {
  PERSON(TokenRole.PERSON),
  MODEL(TokenRole.MODEL),
  DEVICE(TokenRole.DEVICE),
  JOB(TokenRole.JOB),
  INT(TokenRole.COUNT),
  DURATION(TokenRole.DURATION),
  TIME(TokenRole.TIME);

  private static final String NAME_CHARACTER =
      "[\\p{L}\\p{M}\\p{N}_.@/+#\\x27\\u2019\\u200C\\u200D-]";
  private static final String PROPER_WORD =
      "(?=" + NAME_CHARACTER + "*?(?-i:[\\p{Lu}\\p{Lt}\\p{N}]))" + NAME_CHARACTER + "+";
  private static final String QUOTED = "[\"“”„](?:\\\\.|[^\"“”\\\\])*+[\"“”]";
  private static final String QUANTITY = "-?[\\d.]+(?:\\h*\\p{L}+(?:\\h*[\\d.]+\\h*\\p{L}+)*)?";
  private static final String TIME_OF_DAY =
      "(?:(?:day\\h+\\d+|\\p{L}+)\\h+)?\\d+(?::\\d+)?(?:\\h*[ap]\\.?m\\.?)?";

  /** The repetition of a name's words. Made reluctant, it shows whether a match is unique. */
  static final String ADDITIONAL_WORDS = "(?:\\h+" + PROPER_WORD + "){1,11}";

  private final TokenRole role;

  ParameterKind(TokenRole role) {
    this.role = role;
  }

  public TokenRole getRole() {
    return role;
  }

  String getName() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the kind of a parameter such as {@code person} or {@code person2}, if it has one. */
  public static @Nullable ParameterKind findKind(String parameter) {
    return Stream.of(values())
        .filter(kind -> parameter.matches(kind.getName() + "\\d?"))
        .findFirst()
        .orElse(null);
  }

  String getRegex() {
    return switch (this) {
      case PERSON, MODEL, DEVICE, JOB ->
          "(?:" + QUOTED + "|" + PROPER_WORD + ADDITIONAL_WORDS + "|" + NAME_CHARACTER + "+)";
      case INT -> "-?\\d+";
      case DURATION -> QUANTITY;
      case TIME -> "(?:" + TIME_OF_DAY + "|" + QUANTITY + ")";
    };
  }

  /** Returns an argument that is valid wherever this kind is. Arguments differ by {@code index}. */
  String formatSample(int index) {
    return switch (this) {
      case PERSON, MODEL, DEVICE, JOB -> "name" + index;
      case INT -> "1";
      case DURATION -> "1h";
      case TIME -> (13 + index % 10) + ":00";
    };
  }

  /**
   * Returns {@code argument} as a single value of the short form, so that it cannot act as syntax.
   *
   * @throws InvalidStatementException if it is not a value of this kind
   */
  String formatValue(String argument) {
    return switch (this) {
      case PERSON, MODEL, DEVICE, JOB -> Names.quoteName(parseName(argument));
      case INT -> argument;
      case DURATION -> Durations.formatDuration(Parser.parseDuration(argument));
      case TIME -> Parser.parseTime(argument).toString();
    };
  }

  static String parseName(String argument) {
    return Names.startsWithQuote(argument)
        ? Names.parseName(argument)
        : Names.normalizeName(argument);
  }
}
