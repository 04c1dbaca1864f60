package dev.nextup.benchmark;

import java.util.ArrayDeque;
import java.util.Locale;
import umontreal.ssj.rng.LFSR113;
import umontreal.ssj.rng.RandomStream;
import umontreal.ssj.simevents.Event;
import umontreal.ssj.simevents.Simulator;
import umontreal.ssj.simevents.eventlist.DoublyLinked;
import umontreal.ssj.stat.Tally;

/**
 * The peer of {@code plan pool}: 8 workers, queue limit 16 and load 0.9, in SSJ. It uses the
 * fastest generator and event list for a small event count, allocates nothing for an arrival, and
 * keeps no percentiles. Times are in minutes.
 */
public final class SsjPool {
  private static final int WORKER_COUNT = 8;
  private static final int QUEUE_LIMIT = 16;
  private static final double MEAN_SERVICE_TIME = 8;
  private static final double MEAN_INTERARRIVAL_TIME = MEAN_SERVICE_TIME / WORKER_COUNT / 0.9;

  private final Simulator simulator = new Simulator(new DoublyLinked());
  private final RandomStream random = new LFSR113();
  private final ArrayDeque<Worker> idleWorkers = new ArrayDeque<>();
  private final double[] arrivalTimes = new double[QUEUE_LIMIT];
  private final Tally waitTimes = new Tally();
  private int headIndex;
  private int waitingCount;
  private long remainingArrivalCount;
  private long lostCount;

  private SsjPool() {}

  /** Runs the simulation. {@code args[0]} is the arrival count. */
  public static void main(String[] args) {
    long arrivalCount = Long.parseLong(args[0]);
    var pool = new SsjPool();
    pool.runSimulation(arrivalCount);
    System.out.printf(
        Locale.ROOT,
        "arrivals %d, mean wait %.4f minutes, lost %.5f%n",
        arrivalCount,
        pool.waitTimes.average(),
        (double) pool.lostCount / arrivalCount);
  }

  private void runSimulation(long arrivalCount) {
    remainingArrivalCount = arrivalCount;
    simulator.init();
    while (idleWorkers.size() < WORKER_COUNT) {
      idleWorkers.push(new Worker());
    }
    new Arrival().schedule(sampleExponential(MEAN_INTERARRIVAL_TIME));
    simulator.start();
  }

  /** Equivalent to SSJ's ExponentialGen, which is slower because it uses log1p. */
  private double sampleExponential(double mean) {
    return -mean * Math.log(random.nextDouble());
  }

  private final class Arrival extends Event {
    Arrival() {
      super(simulator);
    }

    @Override
    public void actions() {
      if (--remainingArrivalCount > 0) {
        schedule(sampleExponential(MEAN_INTERARRIVAL_TIME));
      }
      if (!idleWorkers.isEmpty()) {
        idleWorkers.pop().startJob(0);
      } else if (waitingCount < QUEUE_LIMIT) {
        arrivalTimes[(headIndex + waitingCount++) % QUEUE_LIMIT] = simulator.time();
      } else {
        lostCount++;
      }
    }
  }

  /** A worker, which is reused as its own job completion event. */
  private final class Worker extends Event {
    Worker() {
      super(simulator);
    }

    void startJob(double waitTime) {
      waitTimes.add(waitTime);
      schedule(sampleExponential(MEAN_SERVICE_TIME));
    }

    @Override
    public void actions() {
      if (waitingCount == 0) {
        idleWorkers.push(this);
        return;
      }
      startJob(simulator.time() - arrivalTimes[headIndex]);
      headIndex = (headIndex + 1) % QUEUE_LIMIT;
      waitingCount--;
    }
  }
}
