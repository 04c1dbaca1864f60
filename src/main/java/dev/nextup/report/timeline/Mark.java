package dev.nextup.report.timeline;

import dev.nextup.holds.HoldQueue;
import org.jspecify.annotations.Nullable;

/** A timeline element before layout: a bar (an interval) or a marker (an instant). */
final class Mark {
  /** The end of a bar. {@code markerStyle} is set for a cancellation or a lapse. */
  record End(
      TimelinePosition position, int line, String tooltip, @Nullable MarkStyle markerStyle) {}

  final MarkStyle style;

  /** The name of the job or person. */
  final String subject;

  final TimelinePosition start;
  final int line;
  final String tooltip;

  /** The time at which the offer or loan expires. */
  long deadline = HoldQueue.NEVER;

  @Nullable End end;

  Mark(MarkStyle style, String subject, TimelinePosition start, int line, String tooltip) {
    this.style = style;
    this.subject = subject;
    this.start = start;
    this.line = line;
    this.tooltip = tooltip;
  }
}
