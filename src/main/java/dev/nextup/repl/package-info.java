/** Executes statements one at a time, at a terminal or through a pipe. */
@NullMarked
package dev.nextup.repl;

import org.jspecify.annotations.NullMarked;
