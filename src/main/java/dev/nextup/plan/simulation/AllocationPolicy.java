package dev.nextup.plan.simulation;

/** The rule by which a lab allocates a free device. */
public enum AllocationPolicy {
  QUEUE("offers go in request order, and expire even while the lab is closed"),
  QUEUE_PAUSED("offers go in request order, and are paused while the lab is closed"),
  FIRST_CLICK("a free device goes to whoever notices it first, and nobody gives up");

  public final String description;

  AllocationPolicy(String description) {
    this.description = description;
  }
}
