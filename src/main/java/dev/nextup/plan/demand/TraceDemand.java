package dev.nextup.plan.demand;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Recorded arrival times, sorted and not empty, all of which are measured. */
public final class TraceDemand implements Demand {
  private final double[] times;
  private final double[] durations;
  private final @Nullable DurationDistribution distribution;
  private final double meanDuration;

  /** Creates a trace with recorded durations. The arrays are not copied. */
  public TraceDemand(double[] times, double[] durations) {
    this.times = times;
    this.durations = durations;
    this.distribution = null;
    this.meanDuration = Arrays.stream(durations).sum() / durations.length;
  }

  /** Creates a trace whose durations are sampled from {@code distribution}. */
  public TraceDemand(double[] times, DurationDistribution distribution) {
    this.times = times;
    this.durations = new double[0];
    this.distribution = distribution;
    this.meanDuration = distribution.mean();
  }

  @Override
  public ArrivalStream openStream(RandomStream random) {
    return new ArrivalStream() {
      private int index = -1;

      @Override
      public double advanceToNextArrival() {
        return ++index < times.length ? times[index] : END_OF_STREAM;
      }

      @Override
      public double getDuration() {
        return distribution == null
            ? durations[index]
            : distribution.invertHazard(random.sampleExponential());
      }
    };
  }

  @Override
  public double getStartTime() {
    return times[0];
  }

  @Override
  public double getEndTime() {
    return END_OF_STREAM;
  }

  @Override
  public double getExpectedCount() {
    return times.length;
  }

  @Override
  public double getRate() {
    return times.length / Math.max(1, getSpan());
  }

  /** Returns the time from the first arrival to the last. */
  public double getSpan() {
    return times[times.length - 1] - times[0];
  }

  @Override
  public double getMeanDuration() {
    return meanDuration;
  }

  @Override
  public double[] sampleDurations(int count, RandomStream random) {
    return distribution != null
        ? distribution.sampleDurations(count, random)
        : LongStream.range(0, count)
            .mapToDouble(i -> durations[(int) (i * durations.length / count)])
            .toArray();
  }

  @Override
  public boolean isDeterministic() {
    return distribution == null;
  }
}
