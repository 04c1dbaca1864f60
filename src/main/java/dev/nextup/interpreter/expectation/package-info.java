/** Evaluates expectations on the state that a system reports. */
@NullMarked
package dev.nextup.interpreter.expectation;

import org.jspecify.annotations.NullMarked;
