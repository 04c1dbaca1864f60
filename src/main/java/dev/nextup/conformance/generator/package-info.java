/** Generates cases: exhaustive small ones, seeded random ones, and probes of hidden state. */
@NullMarked
package dev.nextup.conformance.generator;

import org.jspecify.annotations.NullMarked;
