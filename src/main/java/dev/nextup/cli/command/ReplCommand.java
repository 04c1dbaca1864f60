package dev.nextup.cli.command;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.DriverArguments;
import dev.nextup.cli.ExitCode;
import dev.nextup.cli.Usage;
import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.repl.Repl;
import dev.nextup.repl.ReplOutput;
import dev.nextup.repl.TerminalRepl;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class ReplCommand implements Subcommand {
  @Override
  public Usage getUsage() {
    return new Usage(
        "repl",
        "",
        "Execute statements one at a time, at a terminal or through a pipe. The default command.",
        DriverArguments.concatenateOptions(
            List.of(
                new Usage.Option(
                    "format", "text|json", "json writes exactly one line for each input line")),
            DriverArguments.CONNECTION_OPTIONS),
        List.of("nextup repl", "printf 'submit a\\nshow\\n' | nextup repl --format json"));
  }

  @Override
  public int runCommand(Arguments arguments, Console console) {
    arguments.getOperands(0, 0);
    try (var driver = new DriverArguments(arguments, console)) {
      return runRepl(arguments, console, driver.openInteractiveSystem());
    }
  }

  private static int runRepl(
      Arguments arguments, Console console, @Nullable SystemUnderTest system) {
    boolean isInteractive = console.isInputTerminal() && console.out().isTerminal();
    ReplOutput output =
        arguments.getChoice("format").equals("json")
            ? ReplOutput.ofJson(console.out())
            : ReplOutput.ofText(console.out(), console.err(), !isInteractive);
    if (isInteractive) {
      console
          .out()
          .println("nextup: type a statement such as `submit a`, or :help. Ctrl-D exits.")
          .flush();
      TerminalRepl.runRepl(output, system, console.out().isColorEnabled());
      return ExitCode.SUCCESS;
    }
    var repl = new Repl(output, system);
    console.printUnlessPipeClosed(out -> repl.evaluateStream(console.in()));
    return ExitCode.of(repl.hasError(), repl.hasFailure());
  }
}
