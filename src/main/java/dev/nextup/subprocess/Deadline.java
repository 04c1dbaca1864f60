package dev.nextup.subprocess;

import java.util.concurrent.TimeUnit;

/** A point in time on the monotonic clock. */
public final class Deadline {
  private final long expiryMillis;

  private Deadline(long expiryMillis) {
    this.expiryMillis = expiryMillis;
  }

  /** Returns the deadline that expires {@code timeoutMillis} from now. */
  public static Deadline ofTimeout(long timeoutMillis) {
    return new Deadline(readClock() + timeoutMillis);
  }

  public long getRemainingMillis() {
    return Math.max(0, expiryMillis - readClock());
  }

  public boolean hasExpired() {
    return getRemainingMillis() == 0;
  }

  private static long readClock() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }
}
