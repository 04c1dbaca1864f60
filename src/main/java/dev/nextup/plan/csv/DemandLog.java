package dev.nextup.plan.csv;

import dev.nextup.rules.Millis;
import java.util.Arrays;
import java.util.List;

/**
 * The valid rows of a log, at least one, in arrival order. The arrays are not copied.
 *
 * @param arrivals milliseconds since the Monday before the first arrival
 * @param durations milliseconds; empty if only the arrivals were read
 * @param description how the file was parsed
 * @param warnings messages about outliers in the data
 */
@SuppressWarnings("ArrayRecordComponent") // A log has millions of rows.
public record DemandLog(
    double[] arrivals,
    double[] durations,
    long skippedCount,
    String description,
    List<String> warnings) {
  /** The engines' clock starts on a Monday, and Unix time on a Thursday. */
  private static final long FIRST_MONDAY = 4 * Millis.DAY;

  /** Returns the log sorted stably by arrival, with times relative to a Monday. */
  DemandLog normalizeArrivals(boolean hasDates) {
    double[] sorted = arrivals.clone();
    Arrays.sort(sorted);
    double[] sortedDurations =
        Arrays.equals(arrivals, sorted) ? durations : reorderDurations(sorted);
    long monday = hasDates ? FIRST_MONDAY : 0;
    double origin = Math.floor((sorted[0] - monday) / Millis.WEEK) * Millis.WEEK + monday;
    Arrays.setAll(sorted, row -> sorted[row] - origin);
    return new DemandLog(sorted, sortedDurations, skippedCount, description, warnings);
  }

  private double[] reorderDurations(double[] sortedArrivals) {
    double[] reordered = new double[durations.length];
    int[] tieCounts = new int[durations.length];
    for (int row = 0; row < durations.length; row++) {
      int index = findLowerBound(sortedArrivals, arrivals[row]);
      reordered[index + tieCounts[index]++] = durations[row];
    }
    return reordered;
  }

  private static int findLowerBound(double[] sorted, double key) {
    int low = 0;
    for (int high = sorted.length; low < high; ) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] < key) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
