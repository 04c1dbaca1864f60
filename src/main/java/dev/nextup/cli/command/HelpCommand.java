package dev.nextup.cli.command;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.ExitCode;
import dev.nextup.cli.Usage;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.util.List;

final class HelpCommand implements Subcommand {
  private static final int NAME_WIDTH = 12;

  @Override
  public Usage getUsage() {
    return new Usage(
        "help",
        "[COMMAND]",
        "Print a command's options, with examples.",
        List.of(),
        List.of("nextup help test"));
  }

  @Override
  public int runCommand(Arguments arguments, Console console) {
    List<String> operands = arguments.getOperands(0, 1);
    TerminalWriter out = console.out();
    if (!operands.isEmpty()) {
      Subcommands.createSubcommand(operands.getFirst()).getUsage().printHelp(out);
      return ExitCode.SUCCESS;
    }
    out.println("nextup: executable rules for queues").println();
    out.print(Style.BOLD, "Usage: ").println("nextup [COMMAND] [OPTIONS]").println();
    out.print(Style.BOLD, "Commands:").println();
    for (String name : Subcommands.NAMES) {
      out.printSpaces(2)
          .print(name)
          .printSpaces(NAME_WIDTH - name.length())
          .println(Subcommands.createSubcommand(name).getUsage().summary());
    }
    out.println()
        .print(Style.BOLD, "Example:")
        .println()
        .println("  nextup run examples/phone-lab.scenario")
        .println();
    out.println("Exit codes: 0 success; 1 an expectation failed or an implementation differs;");
    out.println("2 invalid input or usage. See also `nextup help COMMAND` and `nextup --version`.");
    return ExitCode.SUCCESS;
  }
}
