package dev.nextup.plan.statistics;

/**
 * An estimate with its 95% confidence interval. For a deterministic replay both bounds equal {@code
 * value}. For a single random replication they are NaN.
 */
public record IntervalEstimate(double value, double low, double high) {
  public boolean hasInterval() {
    return !Double.isNaN(high);
  }

  /** Returns {@code high}, or {@code value} if there is no interval. */
  public double getUpperBound() {
    return hasInterval() ? high : value;
  }
}
