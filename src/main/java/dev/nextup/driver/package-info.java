/** The interface between scenarios and a system that executes them: commands in, state out. */
@NullMarked
package dev.nextup.driver;

import org.jspecify.annotations.NullMarked;
