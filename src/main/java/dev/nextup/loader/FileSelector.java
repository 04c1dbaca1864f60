package dev.nextup.loader;

import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A file argument of a command.
 *
 * @param lines the FILE:LINE selectors, each of which must match a scenario
 * @param selectsAll whether the file was also given without a line
 */
public record FileSelector(String file, Set<Integer> lines, boolean selectsAll) {
  private static final Pattern FILE_WITH_LINES = Pattern.compile("(.+?):(\\d{1,9}(?::\\d{1,9})*+)");

  private static FileSelector of(String file) {
    return new FileSelector(file, Set.of(), true);
  }

  /** Parses FILE, FILE:LINE[:LINE...], DIRECTORY and "-" arguments to one selector per file. */
  public static List<FileSelector> parseArguments(List<String> arguments) {
    var selectors = new LinkedHashMap<Path, FileSelector>();
    for (String argument : arguments) {
      for (FileSelector selector : parseArgument(argument)) {
        selectors.merge(
            InvalidInputException.parsePath(selector.file).toAbsolutePath().normalize(),
            selector,
            FileSelector::mergeWith);
      }
    }
    return List.copyOf(selectors.values());
  }

  private static List<FileSelector> parseArgument(String argument) {
    // Java resolves an empty path, such as an unset shell variable, to the current directory.
    if (argument.isEmpty()) {
      throw new InvalidInputException(
          "a path argument is empty", "for the current directory, write a period: .");
    }
    Path path = InvalidInputException.parsePath(argument);
    if (!argument.equals(ScenarioLoader.STANDARD_INPUT) && Files.isDirectory(path)) {
      List<FileSelector> selectors = walkDirectory(path);
      // An empty directory keeps its selector, so that loadDocument reports it.
      return selectors.isEmpty() ? List.of(of(argument)) : selectors;
    }
    Matcher matcher = FILE_WITH_LINES.matcher(argument);
    if (!Files.exists(path) && matcher.matches()) {
      var lines = new TreeSet<Integer>();
      for (String line : matcher.group(2).split(":", -1)) {
        lines.add(Integer.parseInt(line));
      }
      return List.of(new FileSelector(matcher.group(1), lines, false));
    }
    return List.of(of(argument));
  }

  private static List<FileSelector> walkDirectory(Path directory) {
    var files = new ArrayList<String>();
    var visitor =
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult preVisitDirectory(Path path, BasicFileAttributes attributes) {
            boolean isSkipped = !path.equals(directory) && isHidden(path);
            return isSkipped ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
            String name = path.toString();
            if (!isHidden(path)
                && (ScenarioLoader.isFeature(name) || ScenarioLoader.isScenario(name))) {
              files.add(name);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path path, IOException e) {
            if (!(e instanceof FileSystemLoopException) && !isHidden(path)) {
              files.add(path.toString());
            }
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(
          directory, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (IOException e) {
      throw InvalidInputException.createIoError("read", directory, e);
    }
    Collections.sort(files);
    return files.stream().map(FileSelector::of).toList();
  }

  /** Excludes the lock and metadata files of editors and file managers, such as .#a.feature. */
  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }

  private FileSelector mergeWith(FileSelector other) {
    var mergedLines = new TreeSet<>(lines);
    mergedLines.addAll(other.lines);
    return new FileSelector(file, mergedLines, selectsAll || other.selectsAll);
  }

  /**
   * Reads the file.
   *
   * @throws InvalidInputException if it cannot be read, or has no scenario and no diagnostic
   */
  public ScenarioDocument loadDocument(InputStream standardInput) {
    rejectEmptyDirectory();
    ScenarioDocument document = ScenarioLoader.loadDocument(file, standardInput);
    if (document.scenarios().isEmpty() && document.diagnostics().isEmpty()) {
      throw new InvalidInputException("there is no scenario in " + document.file(), "");
    }
    return document;
  }

  /**
   * Throws if this selects a directory, which {@link #parseArguments} keeps only if it is empty.
   */
  public void rejectEmptyDirectory() {
    Path path = InvalidInputException.parsePath(file);
    if (!file.equals(ScenarioLoader.STANDARD_INPUT)
        && Files.isDirectory(path)
        && Files.isReadable(path)) {
      throw new InvalidInputException(
          "there is no scenario in " + file,
          "the directory contains no .scenario or .feature file");
    }
  }

  /**
   * Returns the selected scenarios of {@code document}, in file order.
   *
   * @throws InvalidInputException if a line matches no scenario
   */
  public List<Scenario> selectScenarios(ScenarioDocument document) {
    List<Scenario> scenarios = document.scenarios();
    if (scenarios.isEmpty()) {
      return scenarios;
    }
    var selected = new TreeSet<Integer>();
    for (int line : lines) {
      List<Integer> matches = matchLine(scenarios, line);
      if (matches.isEmpty()) {
        throw new InvalidInputException(
            "there is no scenario at " + file + ":" + line,
            "use the line number of a title, a step or an Examples row");
      }
      selected.addAll(matches);
    }
    return selectsAll ? scenarios : selected.stream().map(scenarios::get).toList();
  }

  /** Matches titles and Examples rows as Cucumber does, and otherwise the lines of the steps. */
  private static List<Integer> matchLine(List<Scenario> scenarios, int line) {
    List<Integer> matches =
        findIndexes(
            scenarios,
            scenario -> scenario.range().line() == line || scenario.parentLines().contains(line));
    return matches.isEmpty()
        ? findIndexes(scenarios, scenario -> containsLine(scenario, line))
        : matches;
  }

  private static boolean containsLine(Scenario scenario, int line) {
    if (line < scenario.firstLine() || line > scenario.lastLine()) {
      return false;
    }
    // An untitled scenario has no last line, and that of an outline is in its Examples.
    boolean endsAtLastStep = !scenario.isTitled() || scenario.range().line() > scenario.firstLine();
    if (!endsAtLastStep || line == scenario.firstLine()) {
      return true;
    }
    return !scenario.steps().isEmpty() && line <= scenario.steps().getLast().range().line();
  }

  private static List<Integer> findIndexes(List<Scenario> scenarios, Predicate<Scenario> filter) {
    return IntStream.range(0, scenarios.size())
        .filter(i -> filter.test(scenarios.get(i)))
        .boxed()
        .toList();
  }
}
