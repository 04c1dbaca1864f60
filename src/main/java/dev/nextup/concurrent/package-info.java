/** Parallel execution with ordered results. */
@NullMarked
package dev.nextup.concurrent;

import org.jspecify.annotations.NullMarked;
