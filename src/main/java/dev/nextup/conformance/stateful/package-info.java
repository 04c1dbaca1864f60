/** {@code conform --driver}: executes cases on a running system, and compares after every step. */
@NullMarked
package dev.nextup.conformance.stateful;

import org.jspecify.annotations.NullMarked;
