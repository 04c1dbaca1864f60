package dev.nextup.plan;

import dev.nextup.plan.ExperimentResult.Validity;
import dev.nextup.plan.demand.Demand;
import dev.nextup.plan.demand.PoissonDemand;
import dev.nextup.plan.demand.TraceDemand;
import dev.nextup.plan.simulation.PoolSimulationModel;
import dev.nextup.plan.simulation.SimulationModel;
import dev.nextup.plan.statistics.ReplicationAggregator.Totals;
import dev.nextup.rules.Millis;

/**
 * Decides whether the estimates of an experiment are reliable.
 *
 * @param serviceTime see {@link SimulationModel#estimateServiceTime}
 */
record SteadyStateCheck(SimulationModel model, Demand demand, double serviceTime) {
  private static final int MIN_SERVED_COUNT = 100;

  /** At this run length, with a 10% warm-up, an empty start lowers the mean wait by about 2%. */
  private static final int MIN_RELAXATION_TIMES_PER_RUN = 10;

  /** A replay is overloaded if at least this many arrivals wait throughout its last quarter. */
  private static final int MIN_OVERLOAD_BACKLOG = 10;

  private static final double EPSILON = 1e-6;

  Validity evaluateValidity(Totals totals) {
    // A queue that reaches its limit stops growing.
    boolean hasRejections =
        model instanceof PoolSimulationModel && totals.servedCount() < totals.arrivalCount();
    double load = demand.getRate() * serviceTime / model.size();
    return switch (demand) {
      case TraceDemand trace -> {
        double backlog = totals.minFinalWait() * model.size() / serviceTime;
        if (load > 1
            && !hasRejections
            && Double.isFinite(backlog)
            && backlog >= MIN_OVERLOAD_BACKLOG) {
          yield new Validity.Overloaded();
        }
        yield totals.servedCount() == 0
            ? new Validity.InsufficientSamples()
            : new Validity.Steady();
      }
      case PoissonDemand poisson -> {
        // The waits cannot decide this, because a slowly growing queue appears stable in a short
        // run.
        if (load > 1 - EPSILON && !hasRejections) {
          yield new Validity.Overloaded();
        }
        double requiredLength =
            Math.max(
                (double) poisson.getPeriod(),
                MIN_RELAXATION_TIMES_PER_RUN * estimateRelaxationTime(poisson));
        if (requiredLength > poisson.runLength()) {
          yield new Validity.TooShort((long) Math.ceil(requiredLength / Millis.DAY));
        }
        yield totals.servedCount() < MIN_SERVED_COUNT
            ? new Validity.InsufficientSamples()
            : new Validity.Steady();
      }
    };
  }

  /** Adds the times to fill the workers and the queue, which is modeled as Brownian motion. */
  private double estimateRelaxationTime(PoissonDemand poisson) {
    double variability = 1 + poisson.durations().getRelativeVariance();
    double diffusion = poisson.getRate() * variability;
    double drift = poisson.getRate() - model.size() / serviceTime;
    double queueLimit = model.getQueueLimit();
    double driftTime = drift > 0 ? queueLimit / drift : diffusion / (drift * drift);
    return serviceTime * variability + Math.min(driftTime, queueLimit * queueLimit / diffusion);
  }
}
