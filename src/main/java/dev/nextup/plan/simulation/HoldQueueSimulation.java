package dev.nextup.plan.simulation;

import dev.nextup.holds.Hold;
import dev.nextup.plan.statistics.ReplicationStatistics;

/** A lab with a hold queue: users request on arrival, and claim when they notice an offer. */
final class HoldQueueSimulation extends LabSimulation {
  private final FutureEventList claims = new FutureEventList();
  private int queueLength;

  HoldQueueSimulation(LabSimulationModel model, ReplicationStatistics statistics) {
    super(model, statistics);
  }

  @Override
  void handleArrival(SimulatedRequest request) {
    queueLength++;
    submitRequest(request);
  }

  @Override
  public void offered(Hold<SimulatedRequest> offer) {
    super.offered(offer);
    queueLength--;
    if (!offer.person().isNoShow()) {
      claims.scheduleEvent(computeClaimTime(offer.person()), offer.person());
    }
  }

  @Override
  long getNextClaimTime() {
    return claims.getNextTime();
  }

  /** The engine rejects the claim if the offer has lapsed. */
  @Override
  void executeNextClaim() {
    queue.claim(claims.removeNextRequest(), DEVICE_MODEL);
  }

  /** The next arrival would get no offer even if all devices were returned simultaneously. */
  @Override
  boolean canDeferArrival() {
    return queueLength > model.size();
  }
}
