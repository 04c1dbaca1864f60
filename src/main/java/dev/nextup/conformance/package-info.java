/** Differential testing of another implementation against the reference model. */
@NullMarked
package dev.nextup.conformance;

import org.jspecify.annotations.NullMarked;
