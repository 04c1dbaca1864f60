package dev.nextup.cli.command;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.ExitCode;
import dev.nextup.cli.Usage;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.protocol.JsonLinesServer;
import dev.nextup.io.InvalidInputException;
import dev.nextup.model.EngineDriver;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;

final class DriverCommand implements Subcommand {
  @Override
  public Usage getUsage() {
    return new Usage(
        "driver",
        "",
        "Serve the rules over the JSON Lines driver protocol, as a reference for driver authors.",
        List.of(),
        List.of(
            "echo '{\"id\":1,\"op\":\"submit\",\"job\":\"a\"}' | nextup driver",
            "nextup test examples/phone-lab.scenario --driver 'nextup driver' --verbose"));
  }

  @Override
  public int runCommand(Arguments arguments, Console console) {
    arguments.getOperands(0, 0);
    try {
      JsonLinesServer.serveSequentially(
          new EngineDriver(EngineConfig.DEFAULT),
          console.in(),
          new PrintWriter(console.out().getWriter()));
      return ExitCode.SUCCESS;
    } catch (IOException e) {
      throw InvalidInputException.createIoError("read", "standard input", e);
    }
  }
}
