package dev.nextup.plan.csv;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A column's name, with its parsed stem and units.
 *
 * @param stem the name without units and generic words: "Job start time" has the stem "start"
 * @param units in milliseconds; several for a name such as "(hr:min)", and none unless the whole
 *     unit is recognized
 */
record ColumnHeader(int index, String name, String stem, List<Double> units) {
  private static final Pattern GENERIC_WORD =
      Pattern.compile(
          "at|on|in|of|times?|date|day|datetime|timestamp|ts|when|utc|local|job|task|loan|session|total|epoch|unix");

  /** A word that scales a unit, as in "10 ms" or "centi sec". */
  private static final Pattern SCALE_WORD =
      Pattern.compile(
          "x?\\d.*|centi|deci|kilo|[kx]|(ten|hundred|thousand)(th)?s?|half|quarter|per");

  private static final Pattern WORD_BOUNDARY =
      Pattern.compile("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})");
  private static final Pattern SPLIT_PREFIX =
      Pattern.compile("\\b(milli|micro|nano|[mun]) (?=sec)");
  private static final Pattern BRACKETED_TEXT = Pattern.compile("[(\\[]([^)\\]]*)");
  private static final Pattern TIME_WORD = Pattern.compile("(?i)time|date|when|(\\b|_)(ts|at)\\b");

  static ColumnHeader of(int index, String name) {
    List<String> words = splitWords(name);
    List<Double> units = words.stream().map(TimeUnits::findUnit).filter(unit -> unit != 0).toList();
    String stem =
        words.stream()
            .filter(word -> TimeUnits.findUnit(word) == 0)
            .collect(Collectors.joining(" "));
    boolean isDescending =
        IntStream.range(1, units.size()).allMatch(i -> units.get(i) < units.get(i - 1));
    boolean isQualified = words.stream().anyMatch(SCALE_WORD.asMatchPredicate());
    for (Matcher brackets = BRACKETED_TEXT.matcher(name); brackets.find(); ) {
      var unitFlags =
          splitWords(brackets.group(1)).stream().map(word -> TimeUnits.findUnit(word) > 0);
      isQualified |= unitFlags.distinct().count() > 1;
    }
    return new ColumnHeader(index, name, stem, isDescending && !isQualified ? units : List.of());
  }

  private static List<String> splitWords(String text) {
    String spacedText = WORD_BOUNDARY.matcher(text).replaceAll(" ").toLowerCase(Locale.ROOT);
    return Stream.of(SPLIT_PREFIX.matcher(spacedText).replaceAll("$1").split(" "))
        .filter(word -> !word.isEmpty() && !GENERIC_WORD.matcher(word).matches())
        .toList();
  }

  /** Returns whether {@code name} has only generic words, one of which denotes a date or time. */
  boolean isGenericTimestamp() {
    return stem.isEmpty() && TIME_WORD.matcher(name).find();
  }

  /** Returns true for "Run time" and "run (s)", and false for "Run". */
  boolean refersToTime() {
    return !units.isEmpty() || TIME_WORD.matcher(name).find();
  }
}
