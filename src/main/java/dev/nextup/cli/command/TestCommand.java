package dev.nextup.cli.command;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.DriverArguments;
import dev.nextup.cli.ExitCode;
import dev.nextup.cli.OutputFiles;
import dev.nextup.cli.OutputKind;
import dev.nextup.cli.ScenarioFilter;
import dev.nextup.cli.Usage;
import dev.nextup.cli.Usage.Option;
import dev.nextup.cli.WatchMode;
import dev.nextup.concurrent.OrderedParallelExecutor;
import dev.nextup.interpreter.Recording;
import dev.nextup.interpreter.StepListener;
import dev.nextup.interpreter.SystemRunner;
import dev.nextup.io.AtomicFileWriter;
import dev.nextup.io.InvalidInputException;
import dev.nextup.loader.FileSelector;
import dev.nextup.report.DiagnosticPrinter;
import dev.nextup.report.FileResult;
import dev.nextup.report.JunitXmlWriter;
import dev.nextup.report.TestSummary;
import dev.nextup.report.html.HtmlReport;
import dev.nextup.report.messages.CucumberMessagesWriter;
import dev.nextup.text.Messages;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

final class TestCommand implements Subcommand {
  @Override
  public Usage getUsage() {
    return new Usage(
        "test",
        "PATH[:LINE]...",
        "Test files and directories of scenarios, and print only the failures.",
        DriverArguments.concatenateOptions(
            List.of(
                new Option(
                    "name",
                    "TEXT",
                    "only scenarios whose title contains this text, ignoring letter case"),
                new Option(
                    "tags", "EXPRESSION", "only scenarios with these tags, such as '@P1 or @P2'"),
                new Option("junit", OutputKind.JUNIT_REPORT, "also write the results as JUnit XML"),
                new Option(
                    "messages",
                    OutputKind.CUCUMBER_MESSAGES,
                    "also write the results as Cucumber Messages"),
                new Option(
                    "html",
                    OutputKind.HTML_REPORT,
                    "also write a page: totals, failures with timelines, coverage"),
                new Option(
                    "coverage", "", "list the rules that were exercised, and those that were not"),
                new Option("watch", "", "keep running, and test each file again when it changes")),
            DriverArguments.SUITE_OPTIONS),
        List.of(
            "nextup test features/",
            "nextup test features/ --tags @H4 --junit report.xml",
            "nextup test examples/phone-lab.scenario:12",
            "nextup test features/holds --driver examples/drivers/lab.yaml"));
  }

  @Override
  public int runCommand(Arguments arguments, Console console) {
    if (arguments.hasOption("watch")) {
      return WatchMode.watchFiles(
          arguments, console, (driver, cache) -> runTests(arguments, console, driver, cache));
    }
    try (var driver = new DriverArguments(arguments, console)) {
      return runTests(arguments, console, driver, WatchMode.ResultCache.NONE);
    }
  }

  private static int runTests(
      Arguments arguments, Console console, DriverArguments driver, WatchMode.ResultCache cache) {
    List<FileSelector> selectors =
        FileSelector.parseArguments(arguments.getOperands(1, Integer.MAX_VALUE));
    var filter = new ScenarioFilter(arguments);
    var outputFiles = new OutputFiles(arguments, driver.listInputFiles(selectors));
    Optional<String> junitFile = outputFiles.reserveFile("junit");
    Optional<String> htmlFile = outputFiles.reserveFile("html");
    Optional<String> messagesFile = outputFiles.reserveFile("messages");
    Instant startTime = Instant.now();
    Recording recording = htmlFile.isPresent() ? Recording.FAILURE_TIMELINES : Recording.NONE;

    SystemRunner systemRunner = driver.openRunner();
    var summary = new TestSummary();
    var fileResults = new ArrayList<FileResult>();
    OrderedParallelExecutor.forEach(
        selectors,
        systemRunner == null ? Runtime.getRuntime().availableProcessors() : driver.getJobCount(),
        selector ->
            cache.getResult(
                selector,
                filter,
                () ->
                    FileResult.runFile(
                        selector,
                        console.in(),
                        filter::selectScenarios,
                        recording,
                        StepListener.NONE,
                        systemRunner)),
        file -> {
          summary.addFile(file);
          if (junitFile.isPresent() || htmlFile.isPresent() || messagesFile.isPresent()) {
            fileResults.add(file);
          }
          driver.printExclusively(() -> printFile(console, file));
        });

    Optional<InvalidInputException> selectionError =
        filter.findUnmatchedName().or(() -> findEmptySelection(summary));
    selectionError.ifPresent(
        error -> {
          console.printError(err -> DiagnosticPrinter.printError(err, error));
          fileResults.add(FileResult.ofError("command line", error));
        });
    int exitCode =
        selectionError.isPresent() ? ExitCode.INVALID_INPUT : computeExitCode(summary, driver);
    console.printUnlessPipeClosed(
        out -> printSummary(out, summary, arguments.hasOption("coverage"), exitCode));
    junitFile.ifPresent(
        name ->
            AtomicFileWriter.writeFile(
                name,
                out ->
                    JunitXmlWriter.writeReport(
                        out, fileResults.stream().map(FileResult::toTestSuite).toList())));
    // The page has its own heading for a run with no scenario.
    List<FileResult> htmlResults =
        findEmptySelection(summary).isPresent() ? List.of() : fileResults;
    htmlFile.ifPresent(
        name -> AtomicFileWriter.writeFile(name, new HtmlReport(htmlResults)::writeTestReport));
    messagesFile.ifPresent(
        name ->
            AtomicFileWriter.writeFile(
                name,
                out ->
                    CucumberMessagesWriter.writeMessages(
                        out, fileResults, startTime, exitCode == ExitCode.SUCCESS)));
    return exitCode;
  }

  private static int computeExitCode(TestSummary summary, DriverArguments driver) {
    return ExitCode.of(
        summary.getInvalidFileCount() > 0,
        summary.getFailedCount() > 0
            || (summary.getUnsupportedCount() > 0 && !driver.allowsUnsupported(summary)));
  }

  private static void printFile(Console console, FileResult file) {
    if (file.hasErrors()) {
      console.printError(file::printErrors);
    }
    console.printUnlessPipeClosed(file::printFailures);
  }

  private static Optional<InvalidInputException> findEmptySelection(TestSummary summary) {
    return summary.getScenarioCount() + summary.getInvalidFileCount() > 0
        ? Optional.empty()
        : Optional.of(
            new InvalidInputException(
                "--tags matches no scenario, so nothing was checked",
                "use a less restrictive expression"));
  }

  private static void printSummary(
      TerminalWriter out, TestSummary summary, boolean includesCoverage, int exitCode) {
    if (includesCoverage) {
      summary.printCoverage(out);
    }
    if (summary.getInvalidFileCount() > 0) {
      out.println(
          Messages.formatCount(summary.getInvalidFileCount(), "file")
              + " could not be fully checked");
    }
    out.print(exitCode == ExitCode.SUCCESS ? Style.GREEN : Style.RED, summary.formatCounts())
        .println();
  }
}
