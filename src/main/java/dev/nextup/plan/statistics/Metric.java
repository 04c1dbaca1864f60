package dev.nextup.plan.statistics;

/** An output metric. Waits are in minutes, over served arrivals; ratios are from 0 to 1. */
public enum Metric {
  WAIT_MEAN("waitMean", "mean"),
  WAIT_P50("waitP50", "p50"),
  WAIT_P95("waitP95", "p95"),
  /** The ratio of arrivals that were rejected or lapsed, including no-shows. */
  LOST("lost", "lost"),
  LOST_EXCLUDING_NO_SHOWS("lostNoShowsAside", "no-shows aside"),
  /** The ratio of clock time for which a worker runs a job or a device is on loan. */
  UTILIZATION("busy", "busy"),
  WAIT_MEAN_SCRIPTED("waitMeanScripted", "mean scripted"),
  WAIT_MEAN_MANUAL("waitMeanManual", "mean manual"),
  /** The ratio of requests that were served after a later request. */
  OVERTAKEN("overtaken", "overtaken");

  private final String key;
  private final String label;

  Metric(String key, String label) {
    this.key = key;
    this.label = label;
  }

  /** Returns the JSON key and CSV column name. */
  public String getKey() {
    return key;
  }

  /** Returns the name in tables and goals. */
  public String getLabel() {
    return label;
  }

  public boolean isWait() {
    return key.startsWith("wait");
  }

  /** Formats a value of this metric: {@code 3h 10m}, {@code 1.5%}. */
  public String formatValue(double value) {
    return isWait() ? QuantityFormatter.formatMinutes(value) : QuantityFormatter.formatRatio(value);
  }
}
