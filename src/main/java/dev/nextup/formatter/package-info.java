/** Formats scenario files and features. It changes only whitespace. */
@NullMarked
package dev.nextup.formatter;

import org.jspecify.annotations.NullMarked;
