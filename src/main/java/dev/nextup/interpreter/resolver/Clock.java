package dev.nextup.interpreter.resolver;

import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.model.Checkpoint;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Millis;
import org.jspecify.annotations.Nullable;

/** A scenario's current time, and the time formats that its statements have used. */
final class Clock {
  private long currentTime;
  private @Nullable TimeStyle timesStyle;
  private @Nullable TimeStyle hoursStyle;
  private TimeStyle waitsStyle = TimeStyle.MINUTES;

  Checkpoint createCheckpoint() {
    return Checkpoint.of(
        Checkpoint.ofValue(currentTime, time -> currentTime = time),
        Checkpoint.ofValue(timesStyle, style -> timesStyle = style),
        Checkpoint.ofValue(hoursStyle, style -> hoursStyle = style),
        Checkpoint.ofValue(waitsStyle, style -> waitsStyle = style));
  }

  long getTime() {
    return currentTime;
  }

  /** Advances the clock to {@code literal}, if it is not null, and returns the current time. */
  long advanceTo(@Nullable TimeLiteral literal) {
    if (literal == null) {
      return currentTime;
    }
    long time = validateTime(literal.resolveTime(currentTime));
    if (time < currentTime) {
      TimeStyle style =
          literal.style().isTimeOfDay() || !getStyle().isTimeOfDay() ? literal.style() : getStyle();
      throw new InvalidStatementException(
          ErrorCode.TIME_ORDER,
          literal.location(),
          "time ("
              + literal
              + ") must be >= the current time ("
              + style.toLiteral(currentTime, 0)
              + ")",
          suggestLaterTime(literal));
    }
    recordStyle(literal);
    currentTime = time;
    return time;
  }

  long advanceBy(TimeLiteral duration) {
    currentTime = validateTime(currentTime + duration.millis());
    if (duration.style() != TimeStyle.MINUTES) {
      waitsStyle = duration.style();
    }
    return currentTime;
  }

  private String suggestLaterTime(TimeLiteral literal) {
    if (!literal.style().isTimeOfDay()) {
      return (getStyle().isTimeOfDay() ? "a time of day has a colon, as in 9:30; other " : "")
          + "times count from the start; to let that much time pass, write: wait "
          + literal;
    }
    boolean hasDayName =
        literal.day() != TimeLiteral.CURRENT_DAY && literal.day() <= TimeLiteral.DAY_NAMES.size();
    long period = hasDayName ? Millis.WEEK : Millis.DAY;
    long base =
        hasDayName
            ? literal.resolveTime(currentTime)
            : currentTime / Millis.DAY * Millis.DAY + literal.millis();
    long next = base + Math.max(0, Math.ceilDiv(currentTime - base, period)) * period;
    return (hasDayName
            ? "day names refer to the first week; for the next such day"
            : "for the next day")
        + ", write "
        + literal.style().toLiteral(next, -Millis.DAY)
        + "; or let time pass, such as: wait 1h";
  }

  private static long validateTime(long time) {
    if (Limit.TIME.isExceededBy(time)) {
      throw InvalidStatementException.createLimitError(
          Limit.TIME, "the clock", Location.STATEMENT, "use a shorter time");
    }
    return time;
  }

  void recordStyle(@Nullable TimeLiteral literal) {
    if (literal != null && (timesStyle == null || literal.style().compareTo(timesStyle) > 0)) {
      timesStyle = literal.style();
    }
  }

  void setHoursStyle(TimeStyle style) {
    hoursStyle = style;
  }

  @Nullable TimeStyle getHoursStyle() {
    return hoursStyle;
  }

  /** Returns the style of the times so far or, with none, of the opening hours or the waits. */
  TimeStyle getStyle() {
    return timesStyle != null ? timesStyle : hoursStyle != null ? hoursStyle : waitsStyle;
  }
}
