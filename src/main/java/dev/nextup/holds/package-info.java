/** The fair hold queue, rules H1 to H18. Standard library only. */
@NullMarked
package dev.nextup.holds;

import org.jspecify.annotations.NullMarked;
