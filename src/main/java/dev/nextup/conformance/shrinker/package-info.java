/** Reduces a failing case to a minimal one. */
@NullMarked
package dev.nextup.conformance.shrinker;

import org.jspecify.annotations.NullMarked;
