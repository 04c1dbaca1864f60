package dev.nextup.plan.simulation;

/**
 * One user's request for a device.
 *
 * @param id the index in arrival order
 * @param responseTime the open time that the user takes to notice a device
 * @param useDuration the time until the user returns the device, unless the loan expires first
 */
record SimulatedRequest(
    long id,
    double arrivalTime,
    double responseTime,
    double useDuration,
    boolean isScripted,
    boolean isNoShow) {
  @Override
  public boolean equals(Object other) {
    return other instanceof SimulatedRequest request && request.id == id;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(id);
  }
}
