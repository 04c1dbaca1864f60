/**
 * Capacity planning on the real engines. {@link dev.nextup.plan.Plan} converts options to
 * experiments, simulates them and returns a {@link dev.nextup.plan.PlanResult}. Times are in
 * milliseconds, except in the estimates of a result, which are in minutes.
 */
@NullMarked
package dev.nextup.plan;

import org.jspecify.annotations.NullMarked;
