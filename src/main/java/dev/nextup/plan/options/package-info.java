/** The options of a plan: their names, defaults, value syntax and combinations. */
@NullMarked
package dev.nextup.plan.options;

import org.jspecify.annotations.NullMarked;
