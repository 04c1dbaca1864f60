package dev.nextup.cli.command;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.ExitCode;
import dev.nextup.cli.Usage;
import dev.nextup.cli.Usage.Option;
import dev.nextup.formatter.SourceFormatter;
import dev.nextup.io.AtomicFileWriter;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.loader.FileSelector;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.report.DiagnosticPrinter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

final class FmtCommand implements Subcommand {
  @Override
  public Usage getUsage() {
    return new Usage(
        "fmt",
        "PATH...",
        "Format scenario files and features in place: indentation, tables and spacing.",
        List.of(
            new Option("check", "", "write nothing; exit with code 1 if a file is not formatted")),
        List.of("nextup fmt features/", "nextup fmt --check features/ examples/"));
  }

  @Override
  public int runCommand(Arguments arguments, Console console) {
    boolean isCheck = arguments.hasOption("check");
    int exitCode = ExitCode.SUCCESS;
    for (FileSelector selector :
        FileSelector.parseArguments(arguments.getOperands(1, Integer.MAX_VALUE))) {
      try {
        exitCode = Math.max(exitCode, formatFile(selector, isCheck, console));
      } catch (InvalidInputException e) {
        console.printError(err -> DiagnosticPrinter.printError(err, e));
        exitCode = ExitCode.INVALID_INPUT;
      }
    }
    return exitCode;
  }

  private static int formatFile(FileSelector selector, boolean isCheck, Console console) {
    String file = selector.file();
    if (!selector.lines().isEmpty()) {
      throw new InvalidInputException(
          "fmt: cannot format only some lines of " + file,
          "specify the file without a line number");
    }
    boolean isStandardInput = file.equals(ScenarioLoader.STANDARD_INPUT);
    String name = isStandardInput ? "stdin" : file;
    selector.rejectEmptyDirectory();
    String text =
        isStandardInput
            ? ScenarioLoader.readText(name, console.in())
            : ScenarioLoader.readText(file);
    Path phraseFile =
        ScenarioLoader.findPhraseFile(InvalidInputException.parsePath(name).resolveSibling("."));
    switch (SourceFormatter.formatText(
        text,
        source ->
            ScenarioLoader.addPhrases(ScenarioLoader.parseDocument(name, source), phraseFile))) {
      case SourceFormatter.Rejected(List<Diagnostic> diagnostics) -> {
        console.printError(err -> DiagnosticPrinter.printDiagnostics(err, diagnostics));
        return ExitCode.INVALID_INPUT;
      }
      case SourceFormatter.Formatted(String formatted) -> {
        if (isStandardInput && !isCheck) {
          writeVerbatim(console, formatted);
        } else if (!formatted.equals(text)) {
          if (!isCheck) {
            AtomicFileWriter.writeFile(file, out -> out.write(formatted));
          }
          console.printUnlessPipeClosed(
              out -> out.println((isCheck ? "not formatted: " : "formatted ") + name));
          return ExitCode.of(false, isCheck);
        }
        return ExitCode.SUCCESS;
      }
    }
  }

  private static void writeVerbatim(Console console, String text) {
    if (console.out().isTerminal()) {
      text.lines().forEach(console.out()::println);
      return;
    }
    try {
      console.out().getWriter().write(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
