package dev.nextup.plan.simulation;

import java.util.Arrays;

/**
 * The minimum over the times of numbered slots. Updates are branch-free: on random times a binary
 * heap mispredicts a branch per level, which costs a third of a pool simulation.
 */
final class TournamentTree {
  /** The time of an empty slot. Every comparison with it is false. */
  static final double EMPTY = Double.NaN;

  /** Node n is the minimum of nodes 2n and 2n+1, as raw bits, which sort with NaN last. */
  private long[] times = {0, Double.doubleToRawLongBits(EMPTY)};

  private int[] winners = {0, 0};
  private int capacity = 1;

  double getMinTime() {
    return Double.longBitsToDouble(times[1]);
  }

  int getMinSlot() {
    return winners[1];
  }

  /** Sets {@code slot} to a non-negative {@code time} or {@link #EMPTY}. */
  void setTime(int slot, double time) {
    long minBits = Double.doubleToRawLongBits(time);
    int winner = slot;
    for (int node = capacity + slot; node > 1; node >>= 1) {
      times[node] = minBits;
      winners[node] = winner;
      long difference = times[node ^ 1] - minBits;
      long siblingMask = difference >> 63;
      minBits += difference & siblingMask;
      winner += (winners[node ^ 1] - winner) & (int) siblingMask;
    }
    times[1] = minBits;
    winners[1] = winner;
  }

  void doubleCapacity() {
    long[] leaves = Arrays.copyOfRange(times, capacity, 2 * capacity);
    capacity *= 2;
    times = new long[2 * capacity];
    winners = new int[2 * capacity];
    Arrays.fill(times, Double.doubleToRawLongBits(EMPTY));
    for (int slot = 0; slot < leaves.length; slot++) {
      setTime(slot, Double.longBitsToDouble(leaves[slot]));
    }
  }

  int getCapacity() {
    return capacity;
  }
}
