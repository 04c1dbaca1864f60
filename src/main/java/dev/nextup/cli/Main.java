package dev.nextup.cli;

import static java.util.Objects.requireNonNull;

import dev.nextup.cli.command.Subcommand;
import dev.nextup.cli.command.Subcommands;
import dev.nextup.io.InvalidInputException;
import dev.nextup.report.DiagnosticPrinter;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * The entry point: dispatches to a subcommand, and converts exceptions to messages and exit codes.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    int exitCode = runCommandLine(List.of(args), Console.ofProcess());
    // System.exit initializes logging, which is measurable in a short run.
    if (exitCode != ExitCode.SUCCESS) {
      System.exit(exitCode);
    }
  }

  static int runCommandLine(List<String> args, Console console) {
    try {
      try {
        return dispatchCommand(args, console);
      } finally {
        console.out().flush();
      }
    } catch (InvalidInputException e) {
      return reportError(console, e, ExitCode.INVALID_INPUT);
    } catch (UncheckedIOException e) {
      return Console.isClosedPipe(e)
          ? ExitCode.SUCCESS
          : reportError(
              console,
              InvalidInputException.createIoError(
                  "write", "the output", requireNonNull(e.getCause())),
              ExitCode.INVALID_INPUT);
    } catch (OutOfMemoryError e) {
      var error =
          new InvalidInputException(
              "the input exceeds the limit of the Java heap",
              "split the input, or enlarge the heap: NEXTUP_JAVA_OPTS=-Xmx4g");
      return reportError(console, error, ExitCode.INVALID_INPUT);
    } catch (RuntimeException | StackOverflowError e) {
      String location = e.getStackTrace().length == 0 ? "" : " in " + e.getStackTrace()[0];
      var error =
          new InvalidInputException(
              "internal error: " + e + location,
              "this is a bug in nextup; please report it with your input");
      return reportError(console, error, ExitCode.INTERNAL_ERROR);
    }
  }

  private static int dispatchCommand(List<String> args, Console console) {
    String firstArgument = args.isEmpty() ? "--" : args.getFirst();
    if (firstArgument.equals("--version") || firstArgument.equals("-V")) {
      console.out().println("nextup " + Main.class.getPackage().getImplementationVersion());
      return ExitCode.SUCCESS;
    }
    if (firstArgument.equals("run") || firstArgument.equals("test")) {
      Preloader.startThread();
    }
    boolean isHelpFlag = firstArgument.equals("--help") || firstArgument.equals("-h");
    boolean hasCommandName = isHelpFlag || !firstArgument.startsWith("--");
    Subcommand command =
        Subcommands.createSubcommand(isHelpFlag ? "help" : hasCommandName ? firstArgument : "repl");
    Usage usage = command.getUsage();
    List<String> commandArgs = args.subList(hasCommandName ? 1 : 0, args.size());
    if (!commandArgs.contains("--help") && !commandArgs.contains("-h")) {
      OutputFiles.invalidateReports(usage, commandArgs);
    }
    var arguments = new Arguments(usage, commandArgs);
    if (arguments.hasOption("help")) {
      usage.printHelp(console.out());
      return ExitCode.SUCCESS;
    }
    return command.runCommand(arguments, console);
  }

  private static int reportError(Console console, InvalidInputException error, int exitCode) {
    try {
      DiagnosticPrinter.printError(console.err(), error);
      console.err().flush();
      return exitCode;
    } catch (UncheckedIOException standardErrorClosed) {
      return exitCode;
    }
  }
}
