/** Test cases, and the batch form: one line of JSON for a whole case, and one for its response. */
@NullMarked
package dev.nextup.protocol;

import org.jspecify.annotations.NullMarked;
