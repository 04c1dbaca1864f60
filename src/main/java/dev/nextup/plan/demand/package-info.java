/** Arrival processes, duration distributions and the seeded random streams that they sample. */
@NullMarked
package dev.nextup.plan.demand;

import org.jspecify.annotations.NullMarked;
