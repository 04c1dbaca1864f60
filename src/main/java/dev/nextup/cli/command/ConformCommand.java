package dev.nextup.cli.command;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.DriverArguments;
import dev.nextup.cli.ExitCode;
import dev.nextup.cli.OutputFiles;
import dev.nextup.cli.OutputKind;
import dev.nextup.cli.Usage;
import dev.nextup.cli.Usage.Option;
import dev.nextup.conformance.ConformanceResult;
import dev.nextup.conformance.ProgressReporter;
import dev.nextup.conformance.batch.BatchSystem;
import dev.nextup.conformance.batch.GeneratedSuiteRun;
import dev.nextup.conformance.batch.ScenarioConformanceRun;
import dev.nextup.conformance.generator.GeneratedSuite;
import dev.nextup.conformance.stateful.DriverRun;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.session.DriverOptions;
import dev.nextup.io.AtomicFileWriter;
import dev.nextup.io.InvalidInputException;
import dev.nextup.loader.FileSelector;
import dev.nextup.report.JunitXmlWriter;
import dev.nextup.rules.Rule;
import dev.nextup.text.Messages;
import dev.nextup.text.TerminalWriter;
import java.io.Writer;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

final class ConformCommand implements Subcommand {
  @Override
  public Usage getUsage() {
    return new Usage(
        "conform",
        "pool|lab [PATH...]",
        "Check your own implementation against the rules or, with paths, your scenarios.",
        List.of(
            new Option(
                "driver", "D", "a running system: a .yaml HTTP mapping, or a JSON Lines command"),
            new Option(
                "against", "CMD", "a shell command that responds to cases in the batch form"),
            new Option(
                "cases",
                "N",
                "the number of cases (default "
                    + DriverRun.DEFAULT_CASE_COUNT
                    + "; with --against, "
                    + GeneratedSuite.DEFAULT_SIZE
                    + ")"),
            new Option("seed", "N", "the seed of the random cases (default 1)"),
            new Option("extended", "", "also send cases from outside the core domain"),
            new Option("timeout", "DURATION", "the timeout for each response (default 10s)"),
            new Option(
                "skip-rule",
                "RULE",
                "with --driver: exclude RULE from the generated cases; repeatable"),
            new Option("keep-going", "", "with --driver: report one counterexample for each rule"),
            new Option(
                "poll-timeout", "DURATION", "with --driver: read the state again until it matches"),
            new Option("verbose", "", "with --driver: print the messages to standard error"),
            new Option("save", OutputKind.COUNTEREXAMPLE, "write the counterexample as a scenario"),
            new Option("junit", OutputKind.JUNIT_REPORT, "also write the results as JUnit XML")),
        List.of(
            "nextup conform lab --driver lab.yaml --keep-going --save counterexample.scenario",
            "nextup conform pool --against 'python3 adapter.py' --save counterexample.scenario",
            "nextup conform lab --against ./adapter features/ --junit report.xml"));
  }

  @Override
  public int runCommand(Arguments arguments, Console console) {
    List<String> operands = arguments.getOperands(1, Integer.MAX_VALUE);
    EngineKind engine = parseEngine(operands.getFirst());
    List<FileSelector> selectors =
        FileSelector.parseArguments(operands.subList(1, operands.size()));
    String command = getCommand(arguments, !selectors.isEmpty());
    var files = new OutputFiles(arguments, listInputFiles(command, selectors));
    Optional<String> junitFile = files.reserveFile("junit");
    Optional<String> saveFile = files.reserveFile("save");

    ConformanceResult result;
    try {
      result =
          arguments.hasOption("driver")
              ? runDriver(engine, arguments, console)
              : runBatchForm(engine, command, selectors, arguments, console);
    } finally {
      console.err().showProgress("");
    }
    console.printUnlessPipeClosed(
        out -> {
          result.printReport(out, console.err());
          out.flush();
        });
    saveFile.ifPresent(
        file ->
            result
                .formatCounterexamples()
                .ifPresent(text -> AtomicFileWriter.writeFile(file, out -> out.write(text))));
    junitFile.ifPresent(
        file ->
            AtomicFileWriter.writeFile(
                file, out -> JunitXmlWriter.writeReport(out, result.toJunitSuites())));
    if (result.hasInvalidInput()) {
      return ExitCode.INVALID_INPUT;
    }
    return result.hasFailed() ? ExitCode.FAILURE : ExitCode.SUCCESS;
  }

  private static ConformanceResult runDriver(
      EngineKind engine, Arguments arguments, Console console) {
    var options =
        new DriverRun.Options(
            engine,
            getCaseCount(arguments, DriverRun.DEFAULT_CASE_COUNT),
            getSeed(arguments),
            arguments.hasOption("extended"),
            getTimeout(arguments),
            parseSkippedRules(engine, arguments),
            arguments.hasOption("keep-going"));
    // The messages of --verbose would be printed over the progress line.
    TerminalWriter terminal =
        arguments.hasOption("verbose")
            ? new TerminalWriter(Writer.nullWriter(), false, false)
            : console.err();
    try (var driver = new DriverArguments(arguments, console)) {
      return DriverRun.runCases(
          options,
          () -> driver.openSystem(/* isInteractive= */ false),
          new ProgressReporter(terminal));
    }
  }

  private static ConformanceResult runBatchForm(
      EngineKind engine,
      String command,
      List<FileSelector> selectors,
      Arguments arguments,
      Console console) {
    long seed = getSeed(arguments);
    var suite =
        new GeneratedSuite(
            engine,
            getCaseCount(arguments, GeneratedSuite.DEFAULT_SIZE),
            seed,
            arguments.hasOption("extended"));

    var system =
        BatchSystem.of(command, getTimeout(arguments), seed, new ProgressReporter(console.err()));
    return selectors.isEmpty()
        ? GeneratedSuiteRun.runSuite(suite, system)
        : ScenarioConformanceRun.runScenarios(engine, selectors, console.in(), system);
  }

  private static int getCaseCount(Arguments arguments, int defaultCount) {
    return (int) arguments.getInteger("cases", defaultCount, 1, Integer.MAX_VALUE);
  }

  private static long getTimeout(Arguments arguments) {
    return arguments.getTimeout("timeout", DriverOptions.DEFAULT.timeoutMillis());
  }

  private static long getSeed(Arguments arguments) {
    return arguments.getInteger("seed", 1, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  private static Set<Rule> parseSkippedRules(EngineKind engine, Arguments arguments) {
    List<Rule> rules = DriverRun.listRules(engine);
    var skipped = EnumSet.noneOf(Rule.class);
    for (String value : arguments.getValues("skip-rule")) {
      for (String id : value.split(",", -1)) {
        skipped.add(
            rules.stream()
                .filter(rule -> rule.name().equalsIgnoreCase(id.strip()))
                .findFirst()
                .orElseThrow(
                    () ->
                        new InvalidInputException(
                            "--skip-rule: expected a rule from %s to %s, got %s"
                                .formatted(
                                    rules.getFirst(), rules.getLast(), Messages.quoteText(id)),
                            "nextup rules lists them")));
      }
    }
    return skipped;
  }

  private static EngineKind parseEngine(String operand) {
    return switch (operand.toLowerCase(Locale.ROOT)) {
      case "pool" -> EngineKind.POOL;
      case "lab" -> EngineKind.HOLDS;
      default ->
          throw new InvalidInputException(
              "the first operand must be pool or lab, not " + Messages.quoteText(operand),
              "for example: nextup conform pool --against ./adapter features/");
    };
  }

  /**
   * Returns the value of {@code --driver} or {@code --against}, and rejects options of the other
   * mode.
   */
  private static String getCommand(Arguments arguments, boolean hasPaths) {
    boolean hasDriver = arguments.hasOption("driver");
    String command = arguments.getValue(hasDriver ? "driver" : "against").orElse("");
    if (command.isBlank() || (hasDriver && arguments.hasOption("against"))) {
      throw new InvalidInputException(
          "conform requires either --driver or --against, with a value that is not empty",
          "for example: --driver lab.yaml, or --against 'python3 adapter.py'");
    }
    if (hasDriver && hasPaths) {
      throw new InvalidInputException(
          "conform --driver generates its cases, and takes no PATH",
          "to run scenarios on the system: nextup test PATH --driver D");
    }
    for (String option : List.of("skip-rule", "keep-going", "poll-timeout", "verbose")) {
      if (!hasDriver && arguments.hasOption(option)) {
        throw new InvalidInputException(
            "--" + option + " requires --driver", "it does not apply to the batch form");
      }
    }
    return command;
  }

  /** Includes each word of {@code command}, because any may be the implementation's file. */
  private static List<String> listInputFiles(String command, List<FileSelector> selectors) {
    return Stream.concat(
            Stream.of(command.split("[\\s'\";|&<>()]+")),
            selectors.stream().map(FileSelector::file))
        .toList();
  }
}
