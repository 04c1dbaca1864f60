package dev.nextup.rules;

/** The documented resource limits. Exceeding one is an error that names the limit. */
public enum Limit {
  FILE_BYTES(64L << 20, "64 MB for a scenario file or one line"),
  NAME_CHARACTERS(256, "256 characters for a name"),
  LINE_TOKENS(5_000_000, "5 million tokens (words and commas) on a line"),
  STATEMENTS(50_000_000, "50 million statements run for one file"),
  RACE_ORDERS(100_000, "100,000 simultaneous orders of races"),
  TIME(365_250 * Millis.DAY, "1,000 years for a time or duration"),
  WORKERS(1_000_000, "1 million workers"),
  DEVICES(1_000_000, "1 million devices"),
  RESPONSE_BYTES(256L << 20, "256 MB for one response"),
  PLAN_ROWS(1_000, "1,000 rows in a plan"),
  PLAN_ARRIVALS(2_000_000_000, "2 billion arrivals in a plan"),
  LOG_ROWS(5_000_000, "5 million rows in a log"),
  TIMELINE_EVENTS(20_000, "20,000 events in a timeline"),
  PAGE_SCENARIOS(500, "500 scenarios"),
  PAGE_STEPS(50_000, "50,000 steps"),
  MESSAGES_STEPS(250_000, "250,000 steps of one file in Cucumber Messages"),
  REQUEST_BYTES(1 << 20, "1 MB for a playground request"),
  REQUEST_TIME(5 * Millis.SECOND, "5 seconds for a playground request");

  private final long max;
  private final String description;

  Limit(long max, String description) {
    this.max = max;
    this.description = description;
  }

  /** Returns the inclusive maximum. */
  public long getMax() {
    return max;
  }

  public String getDescription() {
    return description;
  }

  public boolean isExceededBy(long amount) {
    return amount > max;
  }

  /** Returns the error message for {@code subject}, which exceeds this limit. */
  public String formatError(String subject) {
    return subject + " exceeds the limit of " + description;
  }
}
