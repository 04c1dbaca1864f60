package dev.nextup.plan.simulation;

import static java.util.Objects.requireNonNull;

import dev.nextup.holds.Device;
import dev.nextup.holds.Hold;
import dev.nextup.holds.HoldListener;
import dev.nextup.holds.HoldQueue;
import dev.nextup.io.InvalidInputException;
import dev.nextup.plan.demand.Demand;
import dev.nextup.plan.demand.OpenTime;
import dev.nextup.plan.demand.RandomStream;
import dev.nextup.plan.statistics.ReplicationStatistics;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The event loop of one lab replication. A subclass implements the allocation policy. */
abstract sealed class LabSimulation implements HoldListener<SimulatedRequest>
    permits HoldQueueSimulation, FirstClickSimulation {
  static final String DEVICE_MODEL = "phone";

  /** Keeps sums of times from overflowing. */
  private static final long MAX_TIME = Long.MAX_VALUE / 4;

  private static final int MIN_COOLDOWN_ARRIVALS = 100;

  final LabSimulationModel model;
  final HoldQueue<SimulatedRequest> queue;
  private final ReplicationStatistics statistics;
  private final FutureEventList returns = new FutureEventList();
  private final Map<SimulatedRequest, Double> loanStartTimes = new HashMap<>();
  private int stockedCount;
  private int heldCount;
  private long maxOfferedId;

  LabSimulation(LabSimulationModel model, ReplicationStatistics statistics) {
    this.model = model;
    this.statistics = statistics;
    this.queue = new HoldQueue<>(model.createTerms(), this);
  }

  abstract void handleArrival(SimulatedRequest request);

  /** Returns the time of the next claim, or {@link HoldQueue#NEVER}. */
  abstract long getNextClaimTime();

  abstract void executeNextClaim();

  /** Returns whether submitting the next arrival late has no effect. Deferral bounds memory. */
  abstract boolean canDeferArrival();

  final void simulateDemand(Demand demand, RandomStream.Seed seed) {
    var arrivals = demand.openStream(seed.createStream(RandomStream.Purpose.DEMAND));
    RandomStream behavior = seed.createStream(RandomStream.Purpose.BEHAVIOR);
    // Later arrivals can overtake, so they continue while a measured request is pending, for at
    // most one more run length.
    double endTime = demand.getEndTime();
    double maxId = 2 * demand.getExpectedCount() + MIN_COOLDOWN_ARRIVALS;
    long id = 0;
    for (double time = arrivals.advanceToNextArrival();
        time < endTime || (statistics.getPendingCount() > 0 && time < 2 * endTime && id < maxId);
        time = arrivals.advanceToNextArrival()) {
      SimulatedRequest request =
          sampleRequest(id++, Math.floor(time), arrivals.getDuration(), behavior);
      processEventsUntil((long) time);
      queue.advanceTo(Math.max(queue.getTime(), (long) time));
      statistics.recordArrival(request.arrivalTime());
      handleArrival(request);
    }
    processEventsUntil(HoldQueue.NEVER - 1);
  }

  private SimulatedRequest sampleRequest(
      long id, double time, double useDuration, RandomStream random) {
    boolean isScripted = random.sampleBernoulli(model.scriptedRatio());
    var distribution = isScripted ? LabSimulationModel.SCRIPT_RESPONSE_TIME : model.responseTime();
    double responseTime = distribution.invertHazard(random.sampleExponential());
    boolean isNoShow = random.sampleBernoulli(model.noShowRatio());
    return new SimulatedRequest(id, time, responseTime, useDuration, isScripted, isNoShow);
  }

  private void processEventsUntil(long endTime) {
    for (long time = getNextTime(); time <= endTime || canDeferArrival(); time = getNextTime()) {
      if (time > MAX_TIME) {
        throw new InvalidInputException(
            Limit.TIME.formatError("the time to serve all requests"),
            "shorten the loans or the run, or add devices");
      }
      queue.advanceTo(time);
      if (returns.getNextTime() == time) {
        queue.returnLoan(returns.removeNextRequest(), DEVICE_MODEL);
      } else if (getNextClaimTime() == time) {
        executeNextClaim();
      }
    }
  }

  private long getNextTime() {
    return Math.min(queue.nextDue(), Math.min(returns.getNextTime(), getNextClaimTime()));
  }

  /** Devices are identical, so they are stocked lazily and unused devices are never allocated. */
  final void submitRequest(SimulatedRequest request) {
    if (heldCount == stockedCount && hasFreeDevice()) {
      queue.stock(List.of(new Device(Integer.toString(++stockedCount), DEVICE_MODEL)));
    }
    queue.request(request, DEVICE_MODEL);
  }

  final boolean hasFreeDevice() {
    return heldCount < model.size();
  }

  /** Returns when the user claims a device that is available from now. */
  final long computeClaimTime(SimulatedRequest request) {
    return OpenTime.addDelay(model.hours(), queue.getTime(), request.responseTime());
  }

  final void recordLoss(SimulatedRequest request) {
    statistics.recordLoss(request.arrivalTime(), request.isNoShow());
  }

  @Override
  public void offered(Hold<SimulatedRequest> offer) {
    heldCount++;
    if (offer.person().id() < maxOfferedId) {
      statistics.recordOvertaken(offer.person().arrivalTime());
    }
    maxOfferedId = Math.max(maxOfferedId, offer.person().id());
  }

  @Override
  public final void lapsed(Hold<SimulatedRequest> offer) {
    heldCount--;
    recordLoss(offer.person());
    statistics.recordEventTime((double) queue.getTime());
  }

  @Override
  public final void lent(Hold<SimulatedRequest> loan) {
    SimulatedRequest request = loan.person();
    long now = queue.getTime();
    loanStartTimes.put(request, (double) now);
    statistics.recordService(request.arrivalTime(), (double) now, request.isScripted());
    if (request.useDuration() < loan.until() - now) {
      returns.scheduleEvent(now + Math.round(request.useDuration()), request);
    }
  }

  @Override
  public void returned(Hold<SimulatedRequest> loan, Rule rule) {
    heldCount--;
    double startTime = requireNonNull(loanStartTimes.remove(loan.person()));
    statistics.recordBusyInterval(startTime, (double) queue.getTime());
  }
}
