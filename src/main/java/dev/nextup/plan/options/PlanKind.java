package dev.nextup.plan.options;

import dev.nextup.plan.options.PlanOption.Scope;
import dev.nextup.rules.Limit;
import dev.nextup.text.Messages;

/** The kind of system that a plan sizes, with the options that differ between the kinds. */
public enum PlanKind {
  POOL(
      Scope.POOL,
      "worker",
      Limit.WORKERS,
      PlanOption.WORKERS,
      PlanOption.ARRIVALS,
      PlanOption.WORK),
  LAB(Scope.LAB, "device", Limit.DEVICES, PlanOption.DEVICES, PlanOption.REQUESTS, PlanOption.USE);

  final Scope scope;
  private final String resourceName;
  public final Limit sizeLimit;
  public final PlanOption sizeOption;
  public final PlanOption rateOption;
  public final PlanOption durationOption;

  PlanKind(
      Scope scope,
      String resourceName,
      Limit sizeLimit,
      PlanOption size,
      PlanOption rate,
      PlanOption duration) {
    this.scope = scope;
    this.resourceName = resourceName;
    this.sizeLimit = sizeLimit;
    this.sizeOption = size;
    this.rateOption = rate;
    this.durationOption = duration;
  }

  public String getName() {
    return Messages.formatKeyword(this);
  }

  /** Returns, for example, {@code 3 workers}. */
  public String formatSize(int size) {
    return Messages.formatCount(size, resourceName);
  }
}
