package dev.nextup.cli;

import dev.nextup.io.InvalidInputException;
import dev.nextup.loader.FileSelector;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.report.DiagnosticPrinter;
import dev.nextup.report.FileResult;
import dev.nextup.text.Messages;
import dev.nextup.text.TerminalWriter.Style;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The loop of {@code test --watch}. */
public final class WatchMode {
  /** The results of the files that have not changed since an earlier run. */
  public interface ResultCache {
    ResultCache NONE = (selector, filter, runFile) -> runFile.get();

    FileResult getResult(
        FileSelector selector, ScenarioFilter filter, Supplier<FileResult> runFile);
  }

  private WatchMode() {}

  /** Reports the whole suite after each change, but executes only the files that it affects. */
  public static int watchFiles(
      Arguments arguments, Console console, BiConsumer<DriverArguments, ResultCache> runTests) {
    if (arguments.getOperands(1, Integer.MAX_VALUE).contains(ScenarioLoader.STANDARD_INPUT)) {
      throw new InvalidInputException(
          "--watch cannot watch standard input", "specify files or directories");
    }
    var watcher = new FileWatcher(() -> listWatchedFiles(arguments, console));
    var results = new ConcurrentHashMap<FileSelector, FileResult>();
    for (boolean isFirstRun = true; ; isFirstRun = false) {
      try (var driver = new DriverArguments(arguments, console)) {
        runTests.accept(driver, createCache(results));
      } catch (InvalidInputException e) {
        if (isFirstRun) {
          throw e;
        }
        OutputFiles.invalidateReports(arguments);
        console.printError(err -> DiagnosticPrinter.printError(err, e));
      }
      console.printError(
          err -> err.print(Style.FAINT, "Watching for changes. Ctrl+C stops.").println());
      try {
        Set<String> changed = watcher.waitForChanges();
        // A phrase file or a driver's mapping may affect any scenario.
        boolean affectsAll =
            changed.stream()
                .anyMatch(
                    file -> !ScenarioLoader.isFeature(file) && !ScenarioLoader.isScenario(file));
        results.keySet().removeIf(selector -> affectsAll || changed.contains(selector.file()));
        console
            .out()
            .println()
            .print(Style.BOLD, "Changed: " + Messages.truncateText(String.join(", ", changed), 200))
            .println();
      } catch (InterruptedException e) {
        return ExitCode.SUCCESS;
      }
    }
  }

  private static List<String> listWatchedFiles(Arguments arguments, Console console) {
    List<FileSelector> selectors =
        FileSelector.parseArguments(arguments.getOperands(1, Integer.MAX_VALUE));
    Stream<String> phraseFiles =
        selectors.stream()
            .map(selector -> InvalidInputException.parsePath(selector.file()).resolveSibling("."))
            .distinct()
            .map(ScenarioLoader::findPhraseFile)
            .filter(Objects::nonNull)
            .map(String::valueOf);
    try (var driver = new DriverArguments(arguments, console)) {
      return Stream.concat(driver.listInputFiles(selectors).stream(), phraseFiles).toList();
    }
  }

  private static ResultCache createCache(Map<FileSelector, FileResult> results) {
    return (selector, filter, runFile) -> {
      FileResult file = results.computeIfAbsent(selector, key -> runFile.get());
      // The filter records matched names, so cached scenarios must also be passed to it.
      file.results().forEach(result -> filter.test(result.scenario()));
      return file;
    };
  }
}
