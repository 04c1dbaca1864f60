package dev.nextup.rules;

/** The priority of a waiting job or a request. A higher value is served first (P10, H18). */
public final class Priority {
  /** The default, which is also the minimum. */
  public static final int DEFAULT = 0;

  public static final int MAX = 1_000_000;

  /** 63 bits minus 20 priority bits, which allows 8 trillion sequence numbers. */
  private static final int SEQUENCE_BITS = 43;

  private Priority() {}

  /** Throws {@link IllegalArgumentException} if {@code priority} is out of range. */
  public static void validateRange(int priority) {
    Preconditions.requireInRange("priority", priority, DEFAULT, MAX);
  }

  /** Returns a key that sorts by descending priority, then by ascending sequence number. */
  public static long toSortKey(int priority, long sequenceNumber) {
    return ((long) (MAX - priority) << SEQUENCE_BITS) + sequenceNumber;
  }

  /** Returns the priority that {@code sortKey} was created from. */
  public static int fromSortKey(long sortKey) {
    return MAX - (int) (sortKey >> SEQUENCE_BITS);
  }
}
