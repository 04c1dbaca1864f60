package dev.nextup.cli.command;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.ExitCode;
import dev.nextup.cli.Usage;
import dev.nextup.cli.Usage.Option;
import dev.nextup.lsp.LanguageServer;
import java.util.List;

final class LspCommand implements Subcommand {
  @Override
  public Usage getUsage() {
    return new Usage(
        "lsp",
        "",
        "Serve an editor over standard input and output, with the Language Server Protocol.",
        List.of(new Option("stdio", "", "has no effect; some editors pass it")),
        List.of("nextup lsp"));
  }

  @Override
  public int runCommand(Arguments arguments, Console console) {
    arguments.getOperands(0, 0);
    boolean wasShutDown = LanguageServer.serveClient(console.in(), console.out().getWriter());
    return ExitCode.of(false, !wasShutDown);
  }
}
