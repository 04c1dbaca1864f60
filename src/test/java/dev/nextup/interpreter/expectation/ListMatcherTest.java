package dev.nextup.interpreter.expectation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.StateListEntry;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.ast.TimeStyle;
import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ListMatcherTest {
  private final SplittableRandom random = new SplittableRandom(7);

  @Test
  void unorderedComparisonAgreesWithExhaustiveSearch() {
    var results = new HashSet<Boolean>();
    for (int iteration = 0; iteration < 5000; iteration++) {
      int size = 1 + random.nextInt(5);
      List<StateListEntry> actual =
          IntStream.range(0, size)
              .mapToObj(i -> createEntry(random.nextInt(2), i, random.nextInt(2)))
              .toList();
      List<StateListEntry> expected =
          IntStream.range(0, size)
              .mapToObj(i -> omitColumns(actual.get(random.nextInt(size))))
              .toList();
      boolean isMatch = hasPerfectMatching(expected, actual);
      results.add(isMatch);

      assertThat(new ListMatcher(expected, actual, 0).compareUnordered() == null)
          .as("%s and %s", expected, actual)
          .isEqualTo(isMatch);
    }
    assertThat(results).hasSize(2);
  }

  private static StateListEntry createEntry(int person, int device, int time) {
    return new StateListEntry(
        new Name(SymbolKind.PERSON, "p" + person),
        new Name(SymbolKind.DEVICE, "d" + device),
        null,
        TimeStyle.UNITS.toLiteral(time, 0));
  }

  private StateListEntry omitColumns(StateListEntry entry) {
    int mask = 1 + random.nextInt(7);
    return new StateListEntry(
        (mask & 1) == 0 ? null : entry.subject(),
        (mask & 2) == 0 ? null : entry.device(),
        null,
        (mask & 4) == 0 ? null : entry.time());
  }

  private static boolean hasPerfectMatching(
      List<StateListEntry> expected, List<StateListEntry> actual) {
    return expected.isEmpty()
        || actual.stream()
            .anyMatch(
                entry ->
                    new ListMatcher(expected.subList(0, 1), List.of(entry), 0).compareOrdered()
                            == null
                        && hasPerfectMatching(
                            expected.subList(1, expected.size()),
                            actual.stream().filter(other -> !other.equals(entry)).toList()));
  }
}
