package dev.nextup.plan.demand;

/** An arrival process, with the duration for which each arrival needs a worker or a device. */
public sealed interface Demand permits PoissonDemand, TraceDemand {
  /** The arrival time that marks the end of a stream. */
  double END_OF_STREAM = Double.POSITIVE_INFINITY;

  /** The arrivals of one replication, in time order. */
  interface ArrivalStream {
    /** Advances to the next arrival and returns its time. */
    double advanceToNextArrival();

    /** Returns the duration of the current arrival. */
    double getDuration();
  }

  ArrivalStream openStream(RandomStream random);

  /** Returns the start of the measurement window, inclusive. */
  double getStartTime();

  /** Returns the end of the measurement window. Later arrivals compete but are not measured. */
  double getEndTime();

  /** Returns the expected number of arrivals in one replication, including the warm-up. */
  double getExpectedCount();

  /** Returns the long-run number of arrivals per millisecond of clock time. */
  double getRate();

  double getMeanDuration();

  double[] sampleDurations(int count, RandomStream random);

  /** Returns whether every stream has the same arrivals and durations. */
  boolean isDeterministic();
}
