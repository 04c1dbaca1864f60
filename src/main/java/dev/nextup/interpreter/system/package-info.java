/** Executes a scenario on a real system, and finds its first divergence from the engines. */
@NullMarked
package dev.nextup.interpreter.system;

import org.jspecify.annotations.NullMarked;
