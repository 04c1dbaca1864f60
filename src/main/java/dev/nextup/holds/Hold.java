package dev.nextup.holds;

/**
 * A device assigned to one person: an offer or a running loan.
 *
 * @param until the deadline in milliseconds, or {@link HoldQueue#NEVER}
 * @param <P> the person id type
 */
public record Hold<P>(P person, Device device, long until) implements Comparable<Hold<P>> {
  /** Compares in expiry order: by deadline, then by device id (H6). */
  @Override
  public int compareTo(Hold<P> other) {
    int byTime = Long.compare(until, other.until);
    return byTime != 0 ? byTime : Device.compareIds(device.id(), other.device.id());
  }
}
