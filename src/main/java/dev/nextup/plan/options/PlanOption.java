package dev.nextup.plan.options;

import dev.nextup.text.Messages;

/** The options of a plan. The command line, its help and the form all derive from this table. */
public enum PlanOption {
  WORKERS(Scope.POOL, "N", "", "pool size: 4, a list (4,8) or a range (4..10); omit it to search"),
  QUEUE(Scope.POOL, "N", "unlimited", "maximum number of waiting jobs"),
  ARRIVALS(Scope.POOL, "RATE", "", "rate of random (Poisson) arrivals"),
  WORK(Scope.POOL, "TIME", "", "duration of a job"),
  DEVICES(Scope.LAB, "N", "", "lab size, like --workers"),
  REQUESTS(Scope.LAB, "RATE", "", "rate of random (Poisson) requests while open"),
  POLICY(Scope.LAB, "queue|queue-paused|first-click", "queue", "policy"),
  ANSWER(Scope.LAB, "TIME", "15m", "time to notice an offer"),
  USE(Scope.LAB, "TIME", "the whole loan", "time in use, up to the end of the loan"),
  OFFERS(Scope.LAB, "DURATION", "2h", "duration of an offer"),
  LOANS(Scope.LAB, "DURATION", "8h", "duration of a loan"),
  NO_SHOW(Scope.LAB, "PERCENT", "0%", "people who never claim"),
  SCRIPTED(Scope.LAB, "PERCENT", "0%", "people whose script notices an offer in one second"),
  OPEN(Scope.LAB, "HOURS", "always", "opening hours, such as '9:00 to 18:00 on weekdays'"),
  GOAL(Scope.COMMON, "GOAL", "none", "limits on mean, p50, p95 or lost: 'p95 < 4h, lost < 2%'"),
  RUNS(Scope.COMMON, "N", "20", "independent runs; if omitted, a goal may add more"),
  DAYS(Scope.COMMON, "N", "30", "days in a run, after its warm-up"),
  SEED(Scope.COMMON, "N", "1", "random seed"),
  DEMAND(Scope.COMMON, "FILE", "", "replay this CSV log of arrivals"),
  ARRIVAL_COLUMN(Scope.LOG, "NAME", "", "arrival times; Date+Time joins two columns"),
  DURATION_COLUMN(Scope.LOG, "NAME", "", "durations"),
  END_COLUMN(Scope.LOG, "NAME", "", "end times, instead of durations"),
  START_COLUMN(Scope.LOG, "NAME", "", "start times, if later than the arrivals"),
  UNIT(Scope.LOG, "UNIT", "", "unit of numbers that have none: ms, s, m, h or d"),
  DATE_FORMAT(Scope.LOG, "FORMAT", "", "dmy, mdy, ymd, serial, unix, unix-ms or a pattern"),
  DECIMAL(Scope.LOG, "point|comma", "", "decimal separator"),
  SKIP_BAD_ROWS(Scope.LOG, "", "", "skip invalid rows, up to 10% of the log");

  /** The plans to which an option applies. */
  enum Scope {
    POOL,
    LAB,
    COMMON,
    LOG
  }

  /** The value's placeholder in help, or an empty string if the option takes no value. */
  public final String valueName;

  /** An empty string if there is no default. */
  public final String defaultValue;

  final Scope scope;
  final String description;

  PlanOption(Scope scope, String valueName, String defaultValue, String description) {
    this.scope = scope;
    this.valueName = valueName;
    this.defaultValue = defaultValue;
    this.description = description;
  }

  /** Returns the name without leading dashes, such as {@code no-show}. */
  public String getName() {
    return Messages.formatKeyword(this);
  }

  public String getFlag() {
    return "--" + getName();
  }

  /** Returns the flag and {@code value}, quoted for a POSIX shell. */
  public String formatArgument(String value) {
    boolean isSafe = value.matches("[\\w.,:/%+-]+");
    return getFlag() + " " + (isSafe ? value : "'" + value.replace("'", "'\\''") + "'");
  }

  public String formatHelp() {
    String prefix = scope == Scope.COMMON ? "" : Messages.formatKeyword(scope) + ": ";
    String example =
        switch (this) {
          case ARRIVALS, REQUESTS -> ", such as 50/h or 6/d";
          case WORK -> ": 8m (exponential), fixed:8m or 5m-15m (uniform)";
          case LOANS -> ", or until-returned";
          default -> "";
        };
    return prefix
        + description
        + example
        + (defaultValue.isEmpty() ? "" : " (" + defaultValue + ")");
  }
}
