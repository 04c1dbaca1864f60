package dev.nextup.plan.simulation;

import java.util.Arrays;

/** Allocates integer ids from 0, and reuses released ids first. */
final class IdAllocator {
  private int[] freeIds = new int[16];
  private int freeCount;
  private int nextId;

  int allocateId() {
    return freeCount > 0 ? freeIds[--freeCount] : nextId++;
  }

  void releaseId(int id) {
    if (freeCount == freeIds.length) {
      freeIds = Arrays.copyOf(freeIds, 2 * freeCount);
    }
    freeIds[freeCount++] = id;
  }
}
