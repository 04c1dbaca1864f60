package dev.nextup.report.timeline;

/**
 * A position on the timeline, by time and by event number.
 *
 * @param step the 1-based event number, plus 0.5 for a position after that event
 */
record TimelinePosition(long time, double step) implements Comparable<TimelinePosition> {
  @Override
  public int compareTo(TimelinePosition other) {
    return time != other.time ? Long.compare(time, other.time) : Double.compare(step, other.step);
  }
}
