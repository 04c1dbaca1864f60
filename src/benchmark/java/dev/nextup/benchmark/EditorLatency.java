package dev.nextup.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Measures a language server's latency to publish the diagnostic for a misspelled step. */
final class EditorLatency {
  private static final int START_COUNT = 21;
  private static final int EDIT_COUNT = 21;
  private static final Path PEER_PACKAGE_DIRECTORY = Path.of("src/benchmark/language-server");
  private static final Path PEER_STEPS_FILE =
      Path.of("src/benchmark/java/dev/nextup/benchmark/peer/HandWrittenSteps.java");

  /** The workspace directory, whose layout matches the peer's default search paths. */
  private final Path workspace;

  private final Inputs inputs;

  EditorLatency(Path outputDirectory, Inputs inputs) throws IOException {
    this.inputs = inputs;
    workspace = outputDirectory.resolve("workspace").toAbsolutePath();
    Path stepsDirectory = Files.createDirectories(workspace.resolve("src/test/java"));
    Files.copy(
        PEER_STEPS_FILE,
        stepsDirectory.resolve(PEER_STEPS_FILE.getFileName()),
        StandardCopyOption.REPLACE_EXISTING);
  }

  /** Returns the median time from start to the correct diagnostics: nextup's, then the peer's. */
  double[] measureStartSeconds() throws IOException {
    List<String> lines = generateLines(100);
    int lineIndex = lines.size() - 1;
    lines.set(lineIndex, formatMisspelledStep(0));
    Path file = writeFeature(lines);
    String peer =
        PEER_PACKAGE_DIRECTORY
            .resolve("node_modules/.bin/cucumber-language-server")
            .toAbsolutePath()
            .toString();
    List<ProcessBuilder> commands =
        List.of(
            Programs.buildNextupProcess("lsp"),
            new ProcessBuilder(peer, "--stdio").directory(workspace.toFile()));
    double[][] times = new double[commands.size()][START_COUNT];
    // The first round only warms the file cache.
    for (int run = -1; run < START_COUNT; run++) {
      for (int i = 0; i < commands.size(); i++) {
        long start = System.nanoTime();
        try (var session = new EditorSession(commands.get(i), workspace, file)) {
          session.waitForDiagnostics(List.of(lineIndex));
          times[i][Math.max(run, 0)] = (System.nanoTime() - start) / 1e9;
        }
      }
    }
    return Stream.of(times).mapToDouble(Stopwatch::computeMedian).toArray();
  }

  /** Returns nextup's median time from an edit to its diagnostics. Every second edit is valid. */
  double measureEditSeconds(int lineCount) throws IOException {
    List<String> lines = generateLines(lineCount);
    int lineIndex = lines.size() - 1;
    double[] times = new double[EDIT_COUNT];
    try (var session =
        new EditorSession(Programs.buildNextupProcess("lsp"), workspace, writeFeature(lines))) {
      session.waitForDiagnostics(List.of());
      for (int edit = 0; edit < EDIT_COUNT; edit++) {
        boolean isMisspelled = edit % 2 == 0;
        long start = System.nanoTime();
        session.replaceLine(
            lineIndex, isMisspelled ? formatMisspelledStep(edit) : lines.get(lineIndex));
        session.waitForDiagnostics(isMisspelled ? List.of(lineIndex) : List.of());
        times[edit] = (System.nanoTime() - start) / 1e9;
      }
    }
    return Stopwatch.computeMedian(times);
  }

  private static String formatMisspelledStep(int jobNumber) {
    return "    When job edit" + jobNumber + " is submited";
  }

  /** Returns a passing feature. Each scenario also has a title and a blank line. */
  private List<String> generateLines(int lineCount) throws IOException {
    String suite = inputs.writeSuite(1, Math.ceilDiv(lineCount, Inputs.STEPS_PER_SCENARIO + 2));
    return new ArrayList<>(Files.readString(Path.of(suite, "0.feature")).strip().lines().toList());
  }

  private Path writeFeature(List<String> lines) throws IOException {
    return Files.write(
        Files.createDirectories(workspace.resolve("features")).resolve("edited.feature"), lines);
  }
}
