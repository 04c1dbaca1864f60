package dev.nextup.plan.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.nextup.holds.OpeningHours;
import dev.nextup.plan.demand.DurationDistribution;
import dev.nextup.plan.demand.RandomStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ResponseOrderSamplerTest {
  @Test
  void samplerMatchesUniformOrderStatistics() {
    var sampler =
        new ResponseOrderSampler(
            new DurationDistribution.Uniform(0, 60_000),
            OpeningHours.ALWAYS,
            new RandomStream.Seed(1, 0).createStream(RandomStream.Purpose.RESPONSE_ORDER));
    double[] meanTimes = new double[3];
    int raceCount = 40_000;
    for (int race = 0; race < raceCount; race++) {
      IntStream.range(0, 3)
          .forEach(id -> sampler.addRequest(new SimulatedRequest(id, 0, 0, 0, false, false)));
      sampler.startRace(0);
      for (int rank = 0; rank < 3; rank++) {
        meanTimes[rank] += (double) sampler.getNextTime() / raceCount;
        sampler.removeNextResponder();
      }
    }
    for (int rank = 0; rank < 3; rank++) {
      assertThat(meanTimes[rank]).isCloseTo(15_000 * (rank + 1), withinPercentage(2));
    }
  }
}
