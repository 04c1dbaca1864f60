package dev.nextup.cli.command;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.Usage;

/** A subcommand of nextup. */
public interface Subcommand {
  Usage getUsage();

  /**
   * Runs this subcommand, and returns its exit code.
   *
   * @throws InvalidInputException on invalid usage, or on input that aborts the whole run
   */
  int runCommand(Arguments arguments, Console console);
}
