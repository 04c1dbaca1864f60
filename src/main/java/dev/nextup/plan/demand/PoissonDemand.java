package dev.nextup.plan.demand;

import dev.nextup.holds.OpeningHours;
import dev.nextup.rules.Millis;

/**
 * Independent arrivals at a constant rate during opening hours.
 *
 * @param meanInterarrival the mean open time between two arrivals
 * @param runLength the length of the measurement window, which follows a warm-up of 10% of it
 */
public record PoissonDemand(
    double meanInterarrival, DurationDistribution durations, OpeningHours hours, long runLength)
    implements Demand {
  @Override
  public ArrivalStream openStream(RandomStream random) {
    boolean isAlwaysOpen = hours.equals(OpeningHours.ALWAYS);
    return new ArrivalStream() {
      private double openTime;
      private double duration;

      @Override
      public double advanceToNextArrival() {
        openTime += meanInterarrival * random.sampleExponential();
        duration = durations.invertHazard(random.sampleExponential());
        return isAlwaysOpen ? openTime : OpenTime.addDelay(hours, 0, openTime);
      }

      @Override
      public double getDuration() {
        return duration;
      }
    };
  }

  @Override
  public double getStartTime() {
    return runLength / 10.0;
  }

  @Override
  public double getEndTime() {
    return getStartTime() + runLength;
  }

  @Override
  public double getExpectedCount() {
    return hours.measureOpenTime(0, (long) getEndTime()) / meanInterarrival;
  }

  @Override
  public double getRate() {
    return hours.measureOpenTime(0, Millis.WEEK) / meanInterarrival / Millis.WEEK;
  }

  @Override
  public double getMeanDuration() {
    return durations.mean();
  }

  @Override
  public double[] sampleDurations(int count, RandomStream random) {
    return durations.sampleDurations(count, random);
  }

  @Override
  public boolean isDeterministic() {
    return false;
  }

  /** Returns the period of the opening hours, or 0 if always open. */
  public long getPeriod() {
    return hours.equals(OpeningHours.ALWAYS) ? 0 : hours.weekdaysOnly() ? Millis.WEEK : Millis.DAY;
  }
}
