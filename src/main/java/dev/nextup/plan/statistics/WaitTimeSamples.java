package dev.nextup.plan.statistics;

import java.util.Arrays;
import java.util.List;
import org.HdrHistogram.Histogram;

/** The waits of served arrivals, for computing percentiles. */
public sealed interface WaitTimeSamples {
  void addWait(double wait);

  /** Adds {@code count} waits of 0, which are often the majority, in one call. */
  void addZeros(long count);

  /** Returns the nearest-rank percentile. Requires at least one sample. */
  double getPercentile(double percent);

  /** Returns the number of waits greater than {@code threshold}. */
  long countAbove(double threshold);

  /** Returns the union of the samples of several batches. Only a single batch can be exact. */
  static WaitTimeSamples mergeSamples(List<WaitTimeSamples> batches) {
    if (!(batches.getFirst() instanceof Binned first)) {
      return batches.getFirst();
    }
    var merged = new Binned(first.resolution);
    batches.forEach(batch -> merged.histogram.add(((Binned) batch).histogram));
    return merged;
  }

  /** Rounds up to three significant digits, in constant memory. */
  record Binned(Histogram histogram, double resolution) implements WaitTimeSamples {
    public Binned(double resolution) {
      this(new Histogram(3), resolution);
    }

    @Override
    public void addWait(double wait) {
      histogram.recordValue((long) Math.ceil(wait / resolution));
    }

    @Override
    public void addZeros(long count) {
      histogram.recordValueWithCount(0, count);
    }

    @Override
    public double getPercentile(double percent) {
      return histogram.getValueAtPercentile(percent) * resolution;
    }

    @Override
    public long countAbove(double threshold) {
      long bin = Math.round(threshold / resolution);
      return bin >= histogram.getMaxValue()
          ? 0
          : histogram.getTotalCount() - histogram.getCountBetweenValues(0, bin);
    }
  }

  /** Stores every wait, so that the percentiles of a replay are exact. */
  final class Exact implements WaitTimeSamples {
    private double[] waits = {};
    private int size;
    private long zeroCount;
    private boolean isSorted;

    @Override
    public void addWait(double wait) {
      if (size == waits.length) {
        waits = Arrays.copyOf(waits, size + size / 2 + 16);
      }
      waits[size++] = wait;
      isSorted = false;
    }

    @Override
    public void addZeros(long count) {
      zeroCount += count;
    }

    @Override
    public double getPercentile(double percent) {
      if (!isSorted) {
        Arrays.sort(waits, 0, size);
        isSorted = true;
      }
      long rank = (long) Math.ceil((zeroCount + size) * percent / 100);
      return rank <= zeroCount ? 0 : waits[(int) (rank - zeroCount - 1)];
    }

    @Override
    public long countAbove(double threshold) {
      long count = 0;
      for (int i = 0; i < size; i++) {
        count += waits[i] > threshold ? 1 : 0;
      }
      return count;
    }
  }
}
