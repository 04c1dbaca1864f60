/** Discrete-event simulations that drive the worker pool and hold queue engines. */
@NullMarked
package dev.nextup.plan.simulation;

import org.jspecify.annotations.NullMarked;
