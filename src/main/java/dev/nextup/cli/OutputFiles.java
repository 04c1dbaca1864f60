package dev.nextup.cli;

import static java.util.Objects.requireNonNull;

import dev.nextup.io.AtomicFileWriter;
import dev.nextup.io.InvalidInputException;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Validates the paths of output options, so that a command overwrites only its own output. */
public final class OutputFiles {
  private final Arguments arguments;
  private final List<String> filesInUse;

  /** Creates a validator for a command that reads {@code inputFiles}. */
  public OutputFiles(Arguments arguments, List<String> inputFiles) {
    this.arguments = arguments;
    filesInUse = new ArrayList<>(inputFiles);
  }

  /**
   * Invalidates the reports that {@code args} name. It runs before option parsing, so that no
   * failure of any kind can leave an earlier passing report in place.
   */
  static void invalidateReports(Usage usage, List<String> args) {
    for (Usage.Option option : usage.options()) {
      OutputKind kind = option.outputKind();
      String flag = "--" + option.name();
      for (int i = 0; kind != null && i < args.size(); i++) {
        if (args.get(i).startsWith(flag + "=")) {
          kind.invalidateReport(args.get(i).substring(flag.length() + 1));
        } else if (args.get(i).equals(flag) && i + 1 < args.size()) {
          kind.invalidateReport(args.get(i + 1));
        }
      }
    }
  }

  /** Invalidates the reports that the parsed {@code arguments} name. */
  static void invalidateReports(Arguments arguments) {
    for (Usage.Option option : arguments.getUsage().options()) {
      OutputKind kind = option.outputKind();
      if (kind != null) {
        arguments.getValues(option.name()).forEach(kind::invalidateReport);
      }
    }
  }

  /**
   * Returns the file that the output option {@code name} specifies, if it is given.
   *
   * @throws InvalidInputException if the path has the wrong extension, or is an unrelated file
   */
  public Optional<String> reserveFile(String name) {
    Optional<String> file = arguments.getValue(name);
    file.ifPresent(
        path ->
            validatePath(
                "--" + name, path, requireNonNull(arguments.getOption(name).outputKind())));
    return file;
  }

  private void validatePath(String flag, String file, OutputKind kind) {
    if (ScenarioLoader.isFeature(file)
        || (ScenarioLoader.isScenario(file) && kind != OutputKind.COUNTEREXAMPLE)) {
      throw new InvalidInputException(
          flag
              + ": "
              + Messages.quoteText(file)
              + " has the wrong extension for a "
              + kind.displayName,
          kind == OutputKind.COUNTEREXAMPLE
              ? "use a file name that ends in .scenario"
              : "put the output file's name after " + flag);
    }
    Path path = InvalidInputException.parsePath(file);
    boolean isEarlierOutput = kind.matchesFile(path);
    // An earlier counterexample may be both an input and the output.
    if (!(isEarlierOutput && kind == OutputKind.COUNTEREXAMPLE)) {
      for (String other : filesInUse) {
        if (isSameFile(path, InvalidInputException.parsePath(other))) {
          throw new InvalidInputException(
              flag + " would overwrite " + other + ", which this command also uses",
              "use a different file name");
        }
      }
    }
    if (Files.isRegularFile(path)
        && path.toFile().length() > 0
        && !isEarlierOutput
        && !AtomicFileWriter.isStandardStream(path)
        && !arguments.hasOption("force")) {
      throw new InvalidInputException(
          flag + " would overwrite " + file + ", which is not a nextup " + kind.displayName,
          "use a different file name, or add --force to overwrite it");
    }
    filesInUse.add(file);
  }

  private static boolean isSameFile(Path left, Path right) {
    try {
      return Files.isSameFile(
          left.toAbsolutePath().normalize(), right.toAbsolutePath().normalize());
    } catch (IOException missingFile) {
      return false;
    }
  }
}
