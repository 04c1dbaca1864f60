/** Converts scenarios to cases, and cases to scenarios. */
@NullMarked
package dev.nextup.conformance.conversion;

import org.jspecify.annotations.NullMarked;
