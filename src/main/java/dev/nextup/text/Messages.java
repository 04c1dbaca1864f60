package dev.nextup.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Formats fragments of English messages. */
public final class Messages {
  private static final int MAX_QUOTE_LENGTH = 60;

  private Messages() {}

  /** Returns {@code count} and the inflected {@code noun}: "1 worker", "2 workers". */
  public static String formatCount(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Joins {@code items} with commas and a final {@code conjunction}: "a, b or c". */
  public static String formatSeries(List<String> items, String conjunction) {
    if (items.size() == 1) {
      return items.getFirst();
    }
    String leadingItems = String.join(", ", items.subList(0, items.size() - 1));
    return leadingItems + " " + conjunction + " " + items.getLast();
  }

  /** Quotes the first {@code maxCount} of {@code names} as a series, and counts the rest. */
  public static String formatQuotedSeries(
      Collection<String> names, int maxCount, String conjunction) {
    var items = new ArrayList<>(names.stream().limit(maxCount).map(Messages::quoteText).toList());
    if (names.size() > maxCount) {
      items.add((names.size() - maxCount) + " more");
    }
    return formatSeries(items, conjunction);
  }

  /** Returns {@code no-show} for {@code NO_SHOW}. */
  public static String formatKeyword(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * Returns the last {@code maxCount} lines of {@code text}, each truncated to {@code maxLength}.
   */
  public static List<String> listLastLines(String text, int maxCount, int maxLength) {
    List<String> lines = text.strip().lines().toList();
    return lines.stream()
        .skip(Math.max(0, lines.size() - maxCount))
        .map(line -> truncateText(line, maxLength))
        .toList();
  }

  /** Quotes {@code text}, truncated to {@value #MAX_QUOTE_LENGTH} code points. */
  public static String quoteText(String text) {
    String truncated = truncateText(text, MAX_QUOTE_LENGTH);
    return truncated.matches("\"[^\"]*\"") ? truncated : '"' + truncated + '"';
  }

  /** Truncates {@code text} to {@code maxLength} code points, including the ellipsis. */
  public static String truncateText(String text, int maxLength) {
    boolean isWithinLimit =
        text.length() <= maxLength || text.codePointCount(0, text.length()) <= maxLength;
    return isWithinLimit
        ? text
        : text.substring(0, text.offsetByCodePoints(0, maxLength - 1)) + "…";
  }
}
