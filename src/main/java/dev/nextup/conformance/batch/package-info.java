/** {@code conform --against}: sends whole cases to a subprocess, and checks its responses. */
@NullMarked
package dev.nextup.conformance.batch;

import org.jspecify.annotations.NullMarked;
