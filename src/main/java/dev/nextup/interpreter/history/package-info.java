/** Evaluates {@code why}, and finds the causes of failures, by replaying the transition log. */
@NullMarked
package dev.nextup.interpreter.history;

import org.jspecify.annotations.NullMarked;
