package dev.nextup.plan.simulation;

import dev.nextup.holds.HoldQueue;
import java.util.PriorityQueue;

/** Scheduled events of requests, ordered by time and then by arrival order. */
final class FutureEventList {
  private record Entry(long time, SimulatedRequest request) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      int byTime = Long.compare(time, other.time);
      return byTime != 0 ? byTime : Long.compare(request.id(), other.request.id());
    }
  }

  private final PriorityQueue<Entry> entries = new PriorityQueue<>();

  void scheduleEvent(long time, SimulatedRequest request) {
    entries.add(new Entry(time, request));
  }

  /** Returns the time of the first event, or {@link HoldQueue#NEVER}. */
  long getNextTime() {
    Entry first = entries.peek();
    return first == null ? HoldQueue.NEVER : first.time;
  }

  SimulatedRequest removeNextRequest() {
    return entries.remove().request;
  }
}
