/** One class for each subcommand. */
@NullMarked
package dev.nextup.cli.command;

import org.jspecify.annotations.NullMarked;
