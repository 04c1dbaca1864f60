/** Attributes a difference from the reference model to a rule. */
@NullMarked
package dev.nextup.conformance.diagnosis;

import org.jspecify.annotations.NullMarked;
