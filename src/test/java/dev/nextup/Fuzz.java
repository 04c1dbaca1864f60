package dev.nextup;

import java.util.List;
import java.util.SplittableRandom;

/** Seeded random input for fuzz tests. For a long run, use -Dfuzz.times=100 -Dfuzz.seed=9. */
public final class Fuzz {
  private final SplittableRandom random = new SplittableRandom(Long.getLong("fuzz.seed", 5));

  public static int scaleIterations(int defaultCount) {
    return defaultCount * Integer.getInteger("fuzz.times", 1);
  }

  public int nextInt(int bound) {
    return random.nextInt(bound);
  }

  public <T> T pickOne(List<T> choices) {
    return choices.get(nextInt(choices.size()));
  }

  /** Deletes up to three short ranges of {@code text}, or replaces them with {@code fragments}. */
  public String mutateText(String text, List<String> fragments) {
    var mutated = new StringBuilder(text);
    for (int editCount = 1 + nextInt(3); editCount > 0; editCount--) {
      int index = nextInt(mutated.length() + 1);
      mutated.replace(index, index + nextInt(3), nextInt(4) == 0 ? "" : pickOne(fragments));
    }
    return mutated.toString();
  }
}
