package dev.nextup.text;

import java.util.Optional;

/** Suggests corrections for misspelled words by edit distance. */
public final class SpellingSuggester {
  private SpellingSuggester() {}

  /** Returns the candidate closest to {@code word}, if one is within {@link #getMaxDistance}. */
  public static Optional<String> findClosest(String word, Iterable<String> candidates) {
    String closest = null;
    int minDistance = getMaxDistance(word) + 1;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - word.length()) < minDistance) {
        int distance = computeDistance(word, candidate);
        if (distance < minDistance) {
          closest = candidate;
          minDistance = distance;
        }
      }
    }
    return Optional.ofNullable(closest);
  }

  /**
   * Returns "did you mean ...?" if a candidate is close to {@code word}, or else {@code fallback}.
   */
  public static String suggestOrElse(String word, Iterable<String> candidates, String fallback) {
    return findClosest(word, candidates).map(SpellingSuggester::formatSuggestion).orElse(fallback);
  }

  public static String formatSuggestion(String suggestion) {
    return "did you mean " + Messages.quoteText(suggestion) + "?";
  }

  public static int getMaxDistance(String word) {
    return word.length() < 5 ? 1 : 2;
  }

  /** Returns the case-insensitive optimal string alignment distance. */
  public static int computeDistance(String word, String candidate) {
    String source = Names.foldCase(word);
    String target = Names.foldCase(candidate);
    int[][] cost = new int[source.length() + 1][target.length() + 1];
    for (int i = 0; i <= source.length(); i++) {
      for (int j = 0; j <= target.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int substitutionCost =
            cost[i - 1][j - 1] + (source.charAt(i - 1) == target.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(substitutionCost, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && source.charAt(i - 1) == target.charAt(j - 2)
            && source.charAt(i - 2) == target.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[source.length()][target.length()];
  }
}
