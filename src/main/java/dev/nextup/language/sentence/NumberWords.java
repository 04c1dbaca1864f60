package dev.nextup.language.sentence;

import dev.nextup.text.Integers;
import java.util.List;

/** English number words, up to ninety-nine. */
final class NumberWords {
  private static final List<String> CARDINALS =
      List.of(
          "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
              .split(" "));
  private static final List<String> TENS =
      List.of("twenty thirty forty fifty sixty seventy eighty ninety".split(" "));
  private static final List<String> ORDINALS =
      List.of(
          "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
              .split(" "));
  private static final List<String> ORDINAL_SUFFIXES = List.of("st", "nd", "rd", "th");

  private NumberWords() {}

  /** Returns the value of a word such as "two" or "forty-five", or -1. */
  static int findCardinal(String word) {
    int hyphen = word.indexOf('-');
    int tensIndex = TENS.indexOf(hyphen < 0 ? word : word.substring(0, hyphen));
    if (tensIndex < 0) {
      return CARDINALS.indexOf(word);
    }
    int ones = hyphen < 0 ? 0 : CARDINALS.subList(1, 10).indexOf(word.substring(hyphen + 1)) + 1;
    return hyphen >= 0 && ones == 0 ? -1 : 10 * (tensIndex + 2) + ones;
  }

  /** Returns the value of a word such as "second" or "2nd", or -1. */
  static int findOrdinal(String word) {
    int suffixStart = word.length() - 2;
    if (suffixStart > 0
        && Character.isDigit(word.charAt(0))
        && ORDINAL_SUFFIXES.contains(word.substring(suffixStart))) {
      return (int)
          Integers.parseInteger(word.substring(0, suffixStart), 1, Integer.MAX_VALUE).orElse(-1);
    }
    int index = ORDINALS.indexOf(word);
    return index < 0 ? -1 : index + 1;
  }
}
