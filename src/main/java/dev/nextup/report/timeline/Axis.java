package dev.nextup.report.timeline;

import static dev.nextup.rules.Millis.DAY;
import static dev.nextup.rules.Millis.HOUR;
import static dev.nextup.rules.Millis.MINUTE;
import static dev.nextup.rules.Millis.SECOND;
import static dev.nextup.rules.Millis.WEEK;

import dev.nextup.holds.HoldQueue;
import dev.nextup.holds.OpeningHours;
import dev.nextup.report.EffectFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The horizontal scale: time, or step numbers if no time elapses in the scenario. */
public final class Axis {
  /** A labeled grid line, drawn if the plot is at least {@code minWidth} pixels wide. */
  public record Tick(double x, String label, int minWidth) {}

  /** A horizontal range, in fractions of the plot width. */
  public record Span(double x, double width) {}

  /** Each divides the next, so that zooming in only adds ticks. */
  private static final long[] TIME_INTERVALS =
      Stream.of(
              LongStream.of(1, 10, 100),
              LongStream.of(1, 5, 15).map(seconds -> seconds * SECOND),
              LongStream.of(1, 5, 10, 30).map(minutes -> minutes * MINUTE),
              LongStream.of(1, 3, 6, 12, 24).map(hours -> hours * HOUR),
              LongStream.rangeClosed(0, 16).map(exponent -> WEEK << exponent))
          .flatMapToLong(intervals -> intervals)
          .toArray();

  private static final long[] STEP_INTERVALS = {1, 5, 10, 50, 100, 500, 1000, 5000, 10_000};

  /** Bounds on the extension past the scenario's end, as fractions of the elapsed time. */
  private static final double MIN_EXTENSION = 0.08;

  private static final double MAX_EXTENSION = 0.5;
  private static final int MAX_SHADED_DAYS = 400;

  private final long start;
  private final TimelinePosition end;
  private final boolean isStepBased;
  private final double length;

  /** Spans {@code start} to {@code end}, extended towards the latest pending {@code deadline}. */
  Axis(long start, TimelinePosition end, long deadline) {
    this.start = start;
    this.end = end;
    isStepBased = end.time() == start;
    double elapsed = (double) (end.time() - start);
    double extension = Math.clamp((deadline - end.time()) / elapsed, MIN_EXTENSION, MAX_EXTENSION);
    length = isStepBased ? Math.max(1, Math.floor(end.step())) : elapsed * (1 + extension);
  }

  public boolean isStepBased() {
    return isStepBased;
  }

  /** Maps {@code position} to the range from 0 (left edge) to 1 (right edge). */
  public double toX(TimelinePosition position) {
    return isStepBased ? Math.clamp((position.step() - 1) / length, 0, 1) : toX(position.time());
  }

  private double toX(long time) {
    return Math.clamp((time - start) / length, 0, 1);
  }

  /** Returns the x coordinate of the scenario's end. */
  double getEndX() {
    return isStepBased ? 1 : toX(end);
  }

  /** Returns the x coordinate of the end of {@code bar}, else of its deadline, else 1. */
  double getEndX(Mark bar) {
    if (bar.end != null) {
      return toX(bar.end.position());
    }
    return isStepBased || bar.deadline == HoldQueue.NEVER ? 1 : toX(bar.deadline);
  }

  /** Returns whether {@code bar} continues past the right edge of the plot. */
  boolean isOpenEnded(Mark bar) {
    return bar.end == null && (isStepBased || bar.deadline > start + length);
  }

  /** Returns the duration of {@code bar}; an open bar ends with the scenario. */
  long getDuration(Mark bar) {
    return (bar.end == null ? end : bar.end.position()).time() - bar.start.time();
  }

  /** Returns the ticks that fit in a plot of {@code maxWidth} pixels. */
  List<Tick> createTicks(EffectFormatter formatter, int maxWidth) {
    return isStepBased
        ? createTicks(STEP_INTERVALS, 1, Long::toString, maxWidth)
        : createTicks(TIME_INTERVALS, start, time -> formatTickLabel(time, formatter), maxWidth);
  }

  /** A tick at midnight is labeled with the day that starts there. */
  private static String formatTickLabel(long time, EffectFormatter formatter) {
    if (!formatter.style().isTimeOfDay() || time % DAY != 0) {
      return formatter.formatTime(time);
    }
    String withDay = formatter.style().toLiteral(time, -DAY).toString();
    return withDay.substring(0, withDay.lastIndexOf(' '));
  }

  private List<Tick> createTicks(
      long[] intervals, long from, LongFunction<String> labelFormatter, int maxWidth) {
    long to = (long) length + (isStepBased ? 0 : from);
    var ticks = new ArrayList<Tick>();
    int labelWidth = 0;
    for (int level = intervals.length - 1;
        level >= 0 && labelWidth * length / intervals[level] <= 2 * maxWidth;
        level--) {
      long interval = intervals[level];
      long coarserInterval = level + 1 < intervals.length ? intervals[level + 1] : Long.MAX_VALUE;
      var values = new ArrayList<Long>();
      for (long value = Math.ceilDiv(from, interval) * interval; value <= to; value += interval) {
        if (value == 0 ? coarserInterval == Long.MAX_VALUE : value % coarserInterval != 0) {
          values.add(value);
          labelWidth = Math.max(labelWidth, Label.estimateWidth(labelFormatter.apply(value)) + 16);
        }
      }
      for (long value : values) {
        double x = (value - from) / length;
        String label = labelFormatter.apply(value);
        double widthForSpacing = labelWidth * length / getTickSpacing(value, interval);
        double minWidth = Math.max(widthForSpacing, Label.estimateWidth(label) / (1.01 - x));
        if (minWidth <= maxWidth) {
          ticks.add(new Tick(x, label, (int) minWidth));
        }
      }
    }
    return ticks;
  }

  /** A week has an odd day count, so Wednesday and Friday ticks appear at a lower zoom level. */
  private static long getTickSpacing(long value, long interval) {
    long weekday = value % WEEK / DAY;
    return interval == DAY && (weekday == 2 || weekday == 4) ? 2 * DAY : interval;
  }

  /** Returns whether the axis spans at most {@link #MAX_SHADED_DAYS} days. */
  boolean canShadeDays() {
    return length <= MAX_SHADED_DAYS * DAY;
  }

  /** Returns the spans outside {@code hours}. */
  List<Span> getClosedSpans(OpeningHours hours) {
    var spans = new ArrayList<Span>();
    if (isStepBased || !canShadeDays()) {
      return spans;
    }
    long closingTime = start;
    for (long day = start / DAY - 1; toX(closingTime) < 1; day++) {
      long openingTime = day * DAY + hours.opens();
      if (hours.measureOpenTime(openingTime, openingTime + 1) > 0) {
        if (openingTime > closingTime) {
          spans.add(new Span(toX(closingTime), toX(openingTime) - toX(closingTime)));
        }
        closingTime = Math.max(closingTime, openingTime + hours.getDailyDuration());
      }
    }
    return spans;
  }
}
