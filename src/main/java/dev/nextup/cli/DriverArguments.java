package dev.nextup.cli;

import dev.nextup.cli.Usage.Option;
import dev.nextup.driver.session.DriverOptions;
import dev.nextup.driver.session.DriverSession;
import dev.nextup.interpreter.SystemRunner;
import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Scenario;
import dev.nextup.loader.FileSelector;
import dev.nextup.report.TestSummary;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code --driver} options of a subcommand, and the systems that they open. */
public final class DriverArguments implements AutoCloseable {
  /** The options of every subcommand that has {@code --driver}. */
  public static final List<Option> CONNECTION_OPTIONS =
      List.of(
          new Option(
              "driver", "D", "use a real system: a .yaml HTTP mapping, or a JSON Lines command"),
          new Option("timeout", "DURATION", "the timeout for each response (default 10s)"),
          new Option("poll-timeout", "DURATION", "read the state again until an expectation holds"),
          new Option("verbose", "", "print the driver's messages to standard error"));

  /** {@link #CONNECTION_OPTIONS}, plus the options of subcommands that execute files. */
  public static final List<Option> SUITE_OPTIONS =
      concatenateOptions(
          CONNECTION_OPTIONS,
          List.of(
              new Option(
                  "repeat", "N", "the number of runs of a scenario with a race (default 20)"),
              new Option("jobs", "N", "the number of driver processes (default 1)"),
              new Option(
                  "allow-unsupported",
                  "",
                  "exit with 0 despite unsupported scenarios, if another one passed")));

  private static final int MAX_JOBS = 64;

  private static final int MAX_PROGRESS_TITLE_LENGTH = 50;

  private final Arguments arguments;
  private final Console console;
  private final Optional<String> driver;
  private final List<DriverSession> sessions = new ArrayList<>();
  private final boolean showsProgress;
  private int startedScenarioCount;

  public DriverArguments(Arguments arguments, Console console) {
    this.arguments = arguments;
    this.console = console;
    driver = arguments.getValue("driver");
    // Messages and JSON are streamed, and would overwrite the progress line.
    showsProgress = !arguments.hasOption("verbose") && !arguments.hasOption("format");
    if (driver.isPresent() && driver.get().isBlank()) {
      throw new InvalidInputException(
          "--driver is empty", "specify a .yaml HTTP mapping, or a shell command");
    }
    for (Option option : SUITE_OPTIONS) {
      if (driver.isEmpty() && arguments.hasOption(option.name())) {
        throw new InvalidInputException(
            "--" + option.name() + " requires --driver", "it applies only to a real system");
      }
    }
  }

  /** Returns a subcommand's own options, followed by {@code driverOptions}. */
  public static List<Option> concatenateOptions(
      List<Option> ownOptions, List<Option> driverOptions) {
    var options = new ArrayList<>(ownOptions);
    options.addAll(driverOptions);
    return List.copyOf(options);
  }

  /** Returns the files of {@code selectors} and any mapping file, which no output may overwrite. */
  public List<String> listInputFiles(List<FileSelector> selectors) {
    return Stream.concat(
            selectors.stream().map(FileSelector::file),
            driver.filter(DriverSession::isHttpMapping).stream())
        .toList();
  }

  public int getJobCount() {
    int jobCount = (int) arguments.getInteger("jobs", 1, 1, MAX_JOBS);
    if (jobCount > 1 && driver.filter(DriverSession::isHttpMapping).isPresent()) {
      throw new InvalidInputException(
          "--jobs: expected 1 for an HTTP mapping, got " + jobCount,
          "concurrent scenarios would reset each other's state in the one service");
    }
    return jobCount;
  }

  /** Returns whether the exit code can be 0 despite unsupported scenarios. */
  public boolean allowsUnsupported(TestSummary summary) {
    return arguments.hasOption("allow-unsupported") && summary.getPassedCount() > 0;
  }

  /** Opens {@code --jobs} systems. Returns null if there is no {@code --driver}. */
  public @Nullable SystemRunner openRunner() {
    if (driver.isEmpty()) {
      return null;
    }
    int repeatCount =
        (int)
            arguments.getInteger(
                "repeat", SystemRunner.DEFAULT_REPEAT_COUNT, 1, SystemRunner.MAX_REPEAT_COUNT);
    List<SystemUnderTest> systems =
        Stream.generate(() -> openSystem(false)).limit(getJobCount()).toList();
    return new SystemRunner(systems, repeatCount, this::showProgress);
  }

  /** Opens one system for the REPL. Returns null if there is no {@code --driver}. */
  public @Nullable SystemUnderTest openInteractiveSystem() {
    return driver.isEmpty() ? null : openSystem(true);
  }

  /** Opens an additional system, which {@link #close} closes. Requires {@code --driver}. */
  public SystemUnderTest openSystem(boolean isInteractive) {
    long pollTimeoutMillis = arguments.getTimeout("poll-timeout", 0);
    var options =
        new DriverOptions(
            arguments.getTimeout("timeout", DriverOptions.DEFAULT.timeoutMillis()),
            arguments.hasOption("verbose") ? this::logMessage : null);
    // Otherwise the JDK's client repeats a GET whose connection closes without a response.
    System.setProperty("jdk.httpclient.redirects.retrylimit", "1");
    sessions.add(DriverSession.openDriver(driver.orElseThrow(), options));
    return new SystemUnderTest(sessions.getLast(), pollTimeoutMillis, isInteractive);
  }

  private synchronized void logMessage(String message) {
    console.err().println(message).flush();
  }

  private synchronized void showProgress(Scenario scenario) {
    if (showsProgress) {
      String title = Messages.truncateText(scenario.title(), MAX_PROGRESS_TITLE_LENGTH);
      console.err().showProgress("scenario " + ++startedScenarioCount + ": " + title);
    }
  }

  /** Clears the progress line, and runs {@code printer} while no other thread prints. */
  public synchronized void printExclusively(Runnable printer) {
    clearProgress();
    printer.run();
  }

  public synchronized void clearProgress() {
    if (startedScenarioCount > 0) {
      console.err().showProgress("");
    }
  }

  @Override
  public void close() {
    sessions.forEach(DriverSession::close);
  }
}
