package dev.nextup.conformance.generator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** Seeded random choices. */
public final class RandomChoices {
  private final SplittableRandom random;

  public RandomChoices(long seed) {
    random = new SplittableRandom(seed);
  }

  public int nextInt(int exclusiveBound) {
    return random.nextInt(exclusiveBound);
  }

  /** Returns an integer from {@code min} to {@code max}, both inclusive. */
  public int nextInt(int min, int max) {
    return random.nextInt(min, max + 1);
  }

  /** Returns true with probability 1/{@code denominator}. */
  public boolean isOneIn(int denominator) {
    return nextInt(denominator) == 0;
  }

  int pickInt(int... options) {
    return options[nextInt(options.length)];
  }

  public <T> T pickOne(List<T> options) {
    return options.get(nextInt(options.size()));
  }

  public <T> T pickOrDefault(List<T> options, T defaultValue) {
    return options.isEmpty() ? defaultValue : pickOne(options);
  }

  <T> List<T> shuffleCopy(List<T> elements) {
    var shuffled = new ArrayList<>(elements);
    Collections.shuffle(shuffled, random);
    return shuffled;
  }

  /**
   * Returns a multiset in which each option is absent, rare or frequent (swarm testing). A uniform
   * distribution misses bugs that need a long run of one option, or the absence of another.
   */
  <T> List<T> assignRandomWeights(List<T> options) {
    var weighted = new ArrayList<T>();
    options.forEach(option -> weighted.addAll(Collections.nCopies(pickInt(0, 0, 1, 1, 3), option)));
    return weighted;
  }
}
