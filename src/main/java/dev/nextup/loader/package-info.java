/** Finds scenario files, parses them and selects their scenarios. */
@NullMarked
package dev.nextup.loader;

import org.jspecify.annotations.NullMarked;
