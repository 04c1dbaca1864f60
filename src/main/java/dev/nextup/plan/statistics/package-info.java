/** The counters of one replication, and confidence intervals over several. */
@NullMarked
package dev.nextup.plan.statistics;

import org.jspecify.annotations.NullMarked;
