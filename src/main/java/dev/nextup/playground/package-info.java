/** The playground's server. Parsing and execution happen here; the page only displays results. */
@NullMarked
package dev.nextup.playground;

import org.jspecify.annotations.NullMarked;
