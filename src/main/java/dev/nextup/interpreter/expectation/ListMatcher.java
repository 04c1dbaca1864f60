package dev.nextup.interpreter.expectation;

import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.StateListEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares an expected list, whose entries may omit columns, with an actual list. */
final class ListMatcher {
  /**
   * A difference between the lists.
   *
   * @param index of the first differing pair; 0 for unordered lists
   * @param entries one unmatched entry from each list that has one
   */
  record Difference(int index, List<StateListEntry> entries) {}

  private static final int UNMATCHED = -1;

  private final List<StateListEntry> expected;
  private final List<StateListEntry> actual;
  private final long currentTime;

  ListMatcher(List<StateListEntry> expected, List<StateListEntry> actual, long currentTime) {
    this.expected = expected;
    this.actual = actual;
    this.currentTime = currentTime;
  }

  @Nullable Difference compareOrdered() {
    int index = 0;
    while (index < expected.size()
        && index < actual.size()
        && matchesEntry(expected.get(index), actual.get(index))) {
      index++;
    }
    return index == expected.size() && index == actual.size()
        ? null
        : new Difference(index, getEntries(index, index));
  }

  /** An entry that omits columns can match several, so this finds a maximum bipartite matching. */
  @Nullable Difference compareUnordered() {
    var candidatesByKey = new HashMap<Object, Candidates>();
    for (int i = 0; i < actual.size(); i++) {
      for (Object key : listKeys(actual.get(i))) {
        candidatesByKey.computeIfAbsent(key, unused -> new Candidates()).indexes.add(i);
      }
    }
    int[] matches = new int[actual.size()];
    Arrays.fill(matches, UNMATCHED);
    int missingIndex = UNMATCHED;
    var visited = new BitSet();
    for (int i = 0; i < expected.size(); i++) {
      // Entries visited by a failed search cannot be on a path until the matching changes.
      if (augmentMatching(i, candidatesByKey, matches, visited)) {
        visited.clear();
      } else if (missingIndex == UNMATCHED) {
        missingIndex = i;
      }
    }
    int extraIndex =
        IntStream.range(0, actual.size())
            .filter(i -> matches[i] == UNMATCHED)
            .findFirst()
            .orElse(UNMATCHED);
    return missingIndex == UNMATCHED && extraIndex == UNMATCHED
        ? null
        : new Difference(0, getEntries(missingIndex, extraIndex));
  }

  /** The actual entries that share a key. A matched entry never becomes unmatched again. */
  private static final class Candidates {
    final List<Integer> indexes = new ArrayList<>(1);
    int matchedPrefixLength;
  }

  private boolean augmentMatching(
      int expectedIndex, Map<Object, Candidates> candidatesByKey, int[] matches, BitSet visited) {
    StateListEntry entry = expected.get(expectedIndex);
    Candidates candidates = candidatesByKey.get(listKeys(entry).getFirst());
    if (candidates == null) {
      return false;
    }
    List<Integer> indexes = candidates.indexes;
    while (candidates.matchedPrefixLength < indexes.size()
        && matches[indexes.get(candidates.matchedPrefixLength)] != UNMATCHED) {
      candidates.matchedPrefixLength++;
    }
    for (int index : indexes.subList(candidates.matchedPrefixLength, indexes.size())) {
      if (matches[index] == UNMATCHED && matchesEntry(entry, actual.get(index))) {
        matches[index] = expectedIndex;
        return true;
      }
    }
    for (int index : indexes) {
      // Displacing an entry with the same columns and values cannot enlarge the matching.
      if (!visited.get(index)
          && matchesEntry(entry, actual.get(index))
          && !listKeys(entry).equals(listKeys(expected.get(matches[index])))) {
        visited.set(index);
        if (augmentMatching(matches[index], candidatesByKey, matches, visited)) {
          matches[index] = expectedIndex;
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the columns that {@code entry} has, the most selective first. */
  private List<Object> listKeys(StateListEntry entry) {
    var keys = new ArrayList<Object>(3);
    if (entry.device() != null) {
      keys.add(entry.device());
    }
    if (entry.subject() != null) {
      keys.add(entry.subject());
    }
    if (entry.time() != null) {
      keys.add(entry.time().resolveTime(currentTime));
    }
    return keys;
  }

  private List<StateListEntry> getEntries(int expectedIndex, int actualIndex) {
    var entries = new ArrayList<StateListEntry>();
    if (expectedIndex >= 0 && expectedIndex < expected.size()) {
      entries.add(expected.get(expectedIndex));
    }
    if (actualIndex >= 0 && actualIndex < actual.size()) {
      entries.add(actual.get(actualIndex));
    }
    return entries;
  }

  private static boolean matchesName(@Nullable Name pattern, @Nullable Name actual) {
    return pattern == null || (actual != null && pattern.text().equals(actual.text()));
  }

  private boolean matchesEntry(StateListEntry pattern, StateListEntry entry) {
    return matchesName(pattern.subject(), entry.subject())
        && matchesName(pattern.device(), entry.device())
        && (pattern.token() == null || pattern.token().equals(entry.token()))
        && (pattern.time() == null
            || (entry.time() != null
                && pattern.time().resolveTime(currentTime)
                    == entry.time().resolveTime(currentTime)));
  }
}
