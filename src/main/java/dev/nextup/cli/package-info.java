/** The command-line entry point, option parsing and standard streams. */
@NullMarked
package dev.nextup.cli;

import org.jspecify.annotations.NullMarked;
