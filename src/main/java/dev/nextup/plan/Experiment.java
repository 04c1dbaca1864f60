package dev.nextup.plan;

import dev.nextup.holds.Terms;
import dev.nextup.plan.demand.Demand;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.plan.simulation.LabSimulationModel;
import dev.nextup.plan.simulation.PoolSimulationModel;
import dev.nextup.plan.simulation.SimulationModel;
import dev.nextup.plan.statistics.WaitTimeSamples;
import dev.nextup.rules.Millis;
import java.util.Map;

/**
 * One combination of parameters.
 *
 * @param labels the parameters that identify it: the size, the queue limit or policy, and any other
 *     that varies
 */
public record Experiment(Map<PlanOption, String> labels, SimulationModel model, Demand demand) {
  /** The histogram's resolution, as a ratio of the mean job duration. */
  private static final double POOL_RESOLUTION = 1.0 / (1 << 12);

  /** Returns this experiment at another size, with unchanged labels. */
  Experiment withSize(int size) {
    return new Experiment(labels, model.withSize(size), demand);
  }

  boolean hasUnboundedLoans() {
    return model instanceof LabSimulationModel lab
        && lab.loanDuration() == Terms.UNTIL_RETURNED
        && Double.isInfinite(demand.getMeanDuration());
  }

  /** Returns the minutes beyond which a wait includes a night, or infinity if there is none. */
  double getOvernightWait() {
    long openTime =
        model instanceof LabSimulationModel lab ? lab.hours().getDailyDuration() : Millis.DAY;
    return openTime == Millis.DAY
        ? Double.POSITIVE_INFINITY
        : Math.max(openTime, Millis.DAY - openTime) / (double) Millis.MINUTE;
  }

  WaitTimeSamples createSamples() {
    if (demand.isDeterministic()) {
      return new WaitTimeSamples.Exact();
    }
    return new WaitTimeSamples.Binned(
        model instanceof PoolSimulationModel
            ? Math.max(1e-3, demand.getMeanDuration() * POOL_RESOLUTION)
            : 1);
  }

  /** Returns the typical number of losses that occur together, or 0 if only no-shows are lost. */
  double estimateLossBurstSize(double serviceTime) {
    double load = demand.getRate() * serviceTime / model.size();
    return switch (model) {
      // The variance-to-mean ratio of an M/M/1/K queue's overflow, which is finite at a load of 1.
      case PoolSimulationModel pool ->
          pool.canRejectJobs()
              ? Math.min(
                  (1 + load) / Math.abs(1 - load), pool.queueLimit() + Math.sqrt(pool.size()))
              : 0;
      case LabSimulationModel lab ->
          lab.canLapseWhileClosed()
              ? Math.max(1, demand.getRate() * Millis.DAY)
              : lab.canLapseWhileOpen() ? 1 : 0;
    };
  }
}
