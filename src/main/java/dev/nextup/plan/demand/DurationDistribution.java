package dev.nextup.plan.demand;

import java.util.stream.DoubleStream;

/** The probability distribution of a duration in milliseconds. */
public sealed interface DurationDistribution {
  double mean();

  /**
   * Returns the duration that is exceeded with probability e^-hazard. A unit exponential hazard
   * gives a sample of any distribution, so experiments can use common random numbers.
   */
  double invertHazard(double hazard);

  default double getUpperBound() {
    return invertHazard(Double.POSITIVE_INFINITY);
  }

  /** Returns the squared coefficient of variation. */
  default double getRelativeVariance() {
    return switch (this) {
      case Exponential exponential -> 1;
      case Constant constant -> 0;
      case Uniform uniform -> Math.pow((uniform.max - uniform.min) / mean(), 2) / 12;
    };
  }

  default double[] sampleDurations(int count, RandomStream random) {
    return DoubleStream.generate(random::sampleExponential)
        .limit(count)
        .map(this::invertHazard)
        .toArray();
  }

  record Exponential(double mean) implements DurationDistribution {
    @Override
    public double invertHazard(double hazard) {
      return mean * hazard;
    }
  }

  record Constant(double mean) implements DurationDistribution {
    @Override
    public double invertHazard(double hazard) {
      return mean;
    }
  }

  record Uniform(double min, double max) implements DurationDistribution {
    @Override
    public double mean() {
      return (min + max) / 2;
    }

    @Override
    public double invertHazard(double hazard) {
      return max - (max - min) * Math.exp(-hazard);
    }
  }
}
