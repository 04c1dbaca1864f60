/** Prints statements as text that parses to the same statements. */
@NullMarked
package dev.nextup.language.printer;

import org.jspecify.annotations.NullMarked;
