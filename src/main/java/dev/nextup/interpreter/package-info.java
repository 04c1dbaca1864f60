/** Executes scenarios step by step, and returns the results as data. It prints nothing. */
@NullMarked
package dev.nextup.interpreter;

import org.jspecify.annotations.NullMarked;
