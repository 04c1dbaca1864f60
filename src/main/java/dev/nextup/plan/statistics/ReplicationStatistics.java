package dev.nextup.plan.statistics;

import dev.nextup.plan.demand.Demand;
import dev.nextup.plan.demand.TraceDemand;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.LongAdder;

/** The counters of a batch of replications, over the arrivals in their measurement windows. */
public final class ReplicationStatistics {
  private static final int ARRIVALS_PER_PROGRESS_UPDATE = 1 << 12;

  long arrivalCount;
  long servedCount;
  long delayedCount;
  long lostCount;
  long noShowCount;
  long overtakenCount;
  long scriptedServedCount;
  double totalWait;
  double scriptedTotalWait;
  double maxWait;
  double busyTime;

  /** The minimum wait of the arrivals in the last quarter of a trace's time span. */
  double minFinalWait = Double.POSITIVE_INFINITY;

  private final double startTime;
  private final double endTime;
  private final double lastQuarterTime;
  private final LongAdder progress;
  private final WaitTimeSamples waits;
  private double measuredTime;
  private int unreportedCount;
  private double lastEventTime;

  /** Creates counters that also add each arrival, measured or not, to {@code progress}. */
  public ReplicationStatistics(Demand demand, WaitTimeSamples waits, LongAdder progress) {
    this.startTime = demand.getStartTime();
    this.endTime = demand.getEndTime();
    this.lastQuarterTime =
        demand instanceof TraceDemand trace ? startTime + 0.75 * trace.getSpan() : endTime;
    this.waits = waits;
    this.progress = progress;
  }

  /** Counts an arrival, and throws {@link CancellationException} if the thread is interrupted. */
  public void recordArrival(double arrivalTime) {
    if (isMeasured(arrivalTime)) {
      arrivalCount++;
    }
    if (++unreportedCount == ARRIVALS_PER_PROGRESS_UPDATE) {
      reportProgress();
    }
  }

  /** Closes the measurement window, which for a trace ends at its last event. */
  public void finishReplication() {
    measuredTime +=
        Math.max(0, (endTime == Demand.END_OF_STREAM ? lastEventTime : endTime) - startTime);
    lastEventTime = 0;
    reportProgress();
  }

  /** Returns the waits of all served arrivals. Call once, after the last replication. */
  WaitTimeSamples completeWaits() {
    waits.addZeros(servedCount - delayedCount);
    return waits;
  }

  private void reportProgress() {
    progress.add(unreportedCount);
    unreportedCount = 0;
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }

  public void recordService(double arrivalTime, double now, boolean isScripted) {
    if (!isMeasured(arrivalTime)) {
      return;
    }
    double wait = now - arrivalTime;
    servedCount++;
    if (wait > 0) {
      delayedCount++;
      totalWait += wait;
      maxWait = Math.max(maxWait, wait);
      waits.addWait(wait);
    }
    if (isScripted) {
      scriptedServedCount++;
      scriptedTotalWait += wait;
    }
    if (arrivalTime >= lastQuarterTime) {
      minFinalWait = Math.min(minFinalWait, wait);
    }
  }

  public void recordLoss(double arrivalTime, boolean isNoShow) {
    if (isMeasured(arrivalTime)) {
      lostCount++;
      noShowCount += isNoShow ? 1 : 0;
    }
  }

  public void recordOvertaken(double arrivalTime) {
    overtakenCount += isMeasured(arrivalTime) ? 1 : 0;
  }

  /** Records a busy interval of a worker or device, clipped to the measurement window. */
  public void recordBusyInterval(double start, double end) {
    busyTime += Math.max(0, Math.min(end, endTime) - Math.max(start, startTime));
    recordEventTime(end);
  }

  public void recordEventTime(double time) {
    lastEventTime = Math.max(lastEventTime, time);
  }

  /** Returns the number of measured arrivals that are neither served nor lost yet. */
  public long getPendingCount() {
    return arrivalCount - servedCount - lostCount;
  }

  /** Returns the total length of the closed measurement windows. */
  public double getMeasuredTime() {
    return measuredTime;
  }

  private boolean isMeasured(double arrivalTime) {
    return arrivalTime >= startTime && arrivalTime < endTime;
  }
}
