/** The bounded worker pool, rules P1 to P12. Standard library only. */
@NullMarked
package dev.nextup.pool;

import org.jspecify.annotations.NullMarked;
