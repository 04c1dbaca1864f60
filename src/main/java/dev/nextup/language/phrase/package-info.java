/** User-defined phrases: Cucumber Expressions that expand to short statements. */
@NullMarked
package dev.nextup.language.phrase;

import org.jspecify.annotations.NullMarked;
