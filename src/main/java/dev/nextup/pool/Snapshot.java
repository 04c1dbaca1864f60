package dev.nextup.pool;

import java.util.List;

/**
 * The immutable state of a pool after an event.
 *
 * @param accepted whether the event was accepted
 * @param active the running jobs, in start order
 * @param waiting the waiting jobs, in arrival order
 */
public record Snapshot(boolean accepted, List<Run> active, List<String> waiting) {
  public Snapshot {
    active = List.copyOf(active);
    waiting = List.copyOf(waiting);
  }
}
