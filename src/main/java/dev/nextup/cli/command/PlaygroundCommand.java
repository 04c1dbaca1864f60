package dev.nextup.cli.command;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.ExitCode;
import dev.nextup.cli.Usage;
import dev.nextup.cli.Usage.Option;
import dev.nextup.playground.Playground;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

final class PlaygroundCommand implements Subcommand {
  @Override
  public Usage getUsage() {
    return new Usage(
        "playground",
        "",
        "Write scenarios and try plans in the browser. Only this computer can reach the page.",
        List.of(
            new Option(
                "port",
                "N",
                "the port to listen on; 0 for any (default "
                    + Playground.DEFAULT_PORT
                    + ", or the next that is free)"),
            new Option("no-open", "", "only print the URL; do not open a browser")),
        List.of("nextup playground", "nextup playground --port 8080 --no-open"));
  }

  @Override
  public int runCommand(Arguments arguments, Console console) {
    arguments.getOperands(0, 0);
    try (Playground playground =
        arguments.hasOption("port")
            ? Playground.startOnPort((int) arguments.getInteger("port", 0, 0, 65_535))
            : Playground.startOnDefaultPort()) {
      console.out().println(playground.getUrl()).flush();
      console.printError(err -> err.println("The playground is at that URL. Ctrl+C stops it."));
      if (!arguments.hasOption("no-open")) {
        openBrowser(playground.getUrl(), console);
      }
      playground.warmUpRoutes();
      while (!Thread.interrupted()) {
        LockSupport.park();
      }
    }
    return ExitCode.SUCCESS;
  }

  private static void openBrowser(String url, Console console) {
    String osName = System.getProperty("os.name");
    String openCommand =
        osName.startsWith("Mac") ? "open" : osName.startsWith("Windows") ? "explorer" : "xdg-open";
    try {
      new ProcessBuilder(openCommand, url)
          .redirectOutput(Redirect.DISCARD)
          .redirectError(Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      console.printError(
          err -> err.println("cannot start " + openCommand + "; open " + url + " in a browser"));
    }
  }
}
