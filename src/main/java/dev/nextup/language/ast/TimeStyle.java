package dev.nextup.language.ast;

import static dev.nextup.rules.Millis.DAY;

import dev.nextup.rules.Millis;

/** A time format. In a scenario that mixes formats, output uses the last constant that occurs. */
public enum TimeStyle {
  /** {@code 150} */
  MINUTES,
  /** {@code 2h30m} */
  UNITS,
  /** {@code 14:30} */
  CLOCK,
  /** {@code 2:30pm} */
  TWELVE_HOUR;

  public boolean isTimeOfDay() {
    return this == CLOCK || this == TWELVE_HOUR;
  }

  /** Returns a literal that resolves to exactly {@code time} at {@code currentTime}. */
  public TimeLiteral toLiteral(long time, long currentTime) {
    if (this == UNITS || time % Millis.MINUTE != 0) {
      return new TimeLiteral(UNITS, TimeLiteral.CURRENT_DAY, time);
    }
    if (this == MINUTES) {
      return new TimeLiteral(MINUTES, TimeLiteral.CURRENT_DAY, time);
    }
    int day = time / DAY == currentTime / DAY ? TimeLiteral.CURRENT_DAY : (int) (time / DAY) + 1;
    return new TimeLiteral(this, day, time % DAY);
  }
}
