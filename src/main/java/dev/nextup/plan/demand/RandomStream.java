package dev.nextup.plan.demand;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoRoShiRo128PlusPlus;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** One seeded stream of random numbers. */
public final class RandomStream {
  /** Each purpose has a separate stream, so that no model parameter changes the sampled demand. */
  public enum Purpose {
    DEMAND(0x77F9DE4B),
    BEHAVIOR(0x7E90017F),
    RESPONSE_ORDER(0x76A5DFEB);

    private final long salt;

    Purpose(int salt) {
      this.salt = salt;
    }
  }

  /** Determines every sample of a replication, independently of the experiment and the thread. */
  public record Seed(long planSeed, int runIndex) {
    public RandomStream createStream(Purpose purpose) {
      long stream = new SplitMix64(planSeed).nextLong() + runIndex + (purpose.salt << Integer.SIZE);
      var mixer = new SplitMix64(stream);
      return new RandomStream(new XoRoShiRo128PlusPlus(mixer.nextLong(), mixer.nextLong()));
    }
  }

  private final UniformRandomProvider generator;
  private final ZigguratSampler.Exponential exponential;

  private RandomStream(UniformRandomProvider generator) {
    this.generator = generator;
    this.exponential = ZigguratSampler.Exponential.of(generator);
  }

  /** Samples the exponential distribution with mean 1. */
  public double sampleExponential() {
    return exponential.sample();
  }

  public boolean sampleBernoulli(double probability) {
    return generator.nextDouble() < probability;
  }

  public int sampleIndex(int size) {
    return generator.nextInt(size);
  }
}
