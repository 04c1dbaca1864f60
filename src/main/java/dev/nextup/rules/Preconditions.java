package dev.nextup.rules;

/** Range checks of the engines' arguments. Each throws {@link IllegalArgumentException}. */
public final class Preconditions {
  /** The maximum of a setting that counts attempts, renewals or loans. */
  public static final int MAX_COUNT = 1_000_000;

  private Preconditions() {}

  /** Both bounds are inclusive. */
  public static void requireInRange(String name, long value, long min, long max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          name + " must be from " + min + " to " + max + ", not " + value);
    }
  }

  public static void requireAtLeast(String name, long value, long min) {
    if (value < min) {
      throw new IllegalArgumentException(name + " must be at least " + min + ", not " + value);
    }
  }
}
