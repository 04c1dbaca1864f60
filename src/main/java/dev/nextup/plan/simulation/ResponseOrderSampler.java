package dev.nextup.plan.simulation;

import dev.nextup.holds.HoldQueue;
import dev.nextup.holds.OpeningHours;
import dev.nextup.plan.demand.DurationDistribution;
import dev.nextup.plan.demand.OpenTime;
import dev.nextup.plan.demand.RandomStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Samples the response order of requests that have one start time and one response time
 * distribution. Only the next order statistic is sampled, so each response costs O(1).
 */
final class ResponseOrderSampler {
  private final DurationDistribution responseTime;
  private final OpeningHours hours;
  private final RandomStream random;
  private final List<SimulatedRequest> requests = new ArrayList<>();
  private long startTime;
  private double hazard;
  private long nextTime = HoldQueue.NEVER;

  ResponseOrderSampler(DurationDistribution responseTime, OpeningHours hours, RandomStream random) {
    this.responseTime = responseTime;
    this.hours = hours;
    this.random = random;
  }

  /** Adds a request to the next race. */
  void addRequest(SimulatedRequest request) {
    requests.add(request);
  }

  void startRace(long now) {
    startTime = now;
    hazard = 0;
    sampleNextTime();
  }

  /** Returns the time of the next response, or {@link HoldQueue#NEVER}. */
  long getNextTime() {
    return nextTime;
  }

  /** Removes the next responder, which is uniformly distributed over the requests. */
  SimulatedRequest removeNextResponder() {
    Collections.swap(requests, random.sampleIndex(requests.size()), requests.size() - 1);
    SimulatedRequest responder = requests.removeLast();
    sampleNextTime();
    return responder;
  }

  /** The minimum of n unit exponentials is exponential with rate n; the others are memoryless. */
  private void sampleNextTime() {
    if (requests.isEmpty()) {
      nextTime = HoldQueue.NEVER;
    } else {
      hazard += random.sampleExponential() / requests.size();
      nextTime = OpenTime.addDelay(hours, startTime, responseTime.invertHazard(hazard));
    }
  }
}
