package dev.nextup.plan.simulation;

import dev.nextup.holds.Hold;
import dev.nextup.holds.HoldQueue;
import dev.nextup.plan.demand.RandomStream;
import dev.nextup.plan.statistics.ReplicationStatistics;
import dev.nextup.rules.Rule;

/**
 * A lab without a queue. While a device is free, users race, and the first responder requests and
 * claims atomically. When no device is free, the race restarts at the next return.
 */
final class FirstClickSimulation extends LabSimulation {
  private final ResponseOrderSampler scriptedSampler;
  private final ResponseOrderSampler manualSampler;

  /** The responses of requests that arrived during the current race. */
  private final FutureEventList lateResponses = new FutureEventList();

  FirstClickSimulation(
      LabSimulationModel model, ReplicationStatistics statistics, RandomStream random) {
    super(model, statistics);
    scriptedSampler =
        new ResponseOrderSampler(LabSimulationModel.SCRIPT_RESPONSE_TIME, model.hours(), random);
    manualSampler = new ResponseOrderSampler(model.responseTime(), model.hours(), random);
  }

  @Override
  void handleArrival(SimulatedRequest request) {
    if (request.isNoShow()) {
      recordLoss(request);
    } else if (hasFreeDevice()) {
      lateResponses.scheduleEvent(computeClaimTime(request), request);
    } else {
      addToNextRace(request);
    }
  }

  private void addToNextRace(SimulatedRequest request) {
    (request.isScripted() ? scriptedSampler : manualSampler).addRequest(request);
  }

  @Override
  public void returned(Hold<SimulatedRequest> loan, Rule rule) {
    if (!hasFreeDevice()) {
      scriptedSampler.startRace(queue.getTime());
      manualSampler.startRace(queue.getTime());
    }
    super.returned(loan, rule);
  }

  @Override
  long getNextClaimTime() {
    long raceTime = Math.min(scriptedSampler.getNextTime(), manualSampler.getNextTime());
    return hasFreeDevice() ? Math.min(lateResponses.getNextTime(), raceTime) : HoldQueue.NEVER;
  }

  @Override
  void executeNextClaim() {
    ResponseOrderSampler first =
        scriptedSampler.getNextTime() <= manualSampler.getNextTime()
            ? scriptedSampler
            : manualSampler;
    boolean isLate = lateResponses.getNextTime() < first.getNextTime();
    SimulatedRequest winner =
        isLate ? lateResponses.removeNextRequest() : first.removeNextResponder();
    submitRequest(winner);
    queue.claim(winner, DEVICE_MODEL);
    while (!hasFreeDevice() && lateResponses.getNextTime() != HoldQueue.NEVER) {
      addToNextRace(lateResponses.removeNextRequest());
    }
  }

  @Override
  boolean canDeferArrival() {
    return false;
  }
}
