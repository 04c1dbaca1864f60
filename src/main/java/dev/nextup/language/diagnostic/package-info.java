/** Source ranges, and the errors that refer to them. */
@NullMarked
package dev.nextup.language.diagnostic;

import org.jspecify.annotations.NullMarked;
