package dev.nextup.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import dev.nextup.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * With a 512 MB heap, input within the limits runs, and an exceeded limit is named in the error.
 */
class LimitsIT {
  @TempDir Path directory;

  @Test
  void millionLineScriptIsTestedAndTraced() throws IOException {
    String script =
        generateLines(500_000, "submit j%1$d\ncomplete j%1$d token %1$d"::formatted)
            + "expect j7 is running";

    assertThat(runNextup("test", "a.scenario", script).out())
        .contains("because:  line 14, complete j7 token 7", "0 passed, 1 failed");
    assertThat(
            Program.runProcess(buildSmallHeapProcess("nextup run a.scenario | wc -l"))
                .out()
                .strip())
        .isEqualTo("1000007");
  }

  @Test
  void traceAbbreviatesLongList() throws IOException {
    ProcessResult run =
        runNextup("run", "a.scenario", formatStockStatement(250_000) + "expect shelf: none");

    assertThat(run.out())
        .contains("… and 249988 more", "250000 devices go on the shelf")
        .hasSizeLessThan(1000);
  }

  static Stream<Object[]> listOversizedInputs() {
    String race =
        IntStream.range(0, 8).mapToObj(i -> "submit j" + i).collect(joining(" | ", "race ", "\n"));
    return Stream.of(
        createCase("64 MB", "a.scenario", () -> "#".repeat((64 << 20) + 1)),
        createCase("256 characters", "a.scenario", () -> "submit " + "é".repeat(257)),
        createCase("1 million devices", "a.scenario", () -> formatStockStatement(1_000_001)),
        createCase(
            "5 million tokens", "a.scenario", () -> "expect waiting: a" + ",a".repeat(30_000_000)),
        createCase(
            "50 million statements",
            "a.scenario",
            () -> "submit a\n".repeat(8000) + "scenario S\nshow\n".repeat(8000)),
        createCase("50 million statements", "a.scenario", () -> race + "cancel x\n".repeat(2000)),
        createCase(
            "50 million statements",
            "a.feature",
            () ->
                "Feature: F\nBackground:\n"
                    + "* submit a\n".repeat(8000)
                    + "Scenario: S\n* show\n".repeat(8000)),
        createCase(
            "100,000 simultaneous orders",
            "a.scenario",
            () -> "race submit a | submit b | submit c\n" + race),
        createCase(
            "the Java heap",
            "a.scenario",
            () -> generateLines(50_000, "submit w%d"::formatted) + race));
  }

  private static Object[] createCase(String limit, String file, Supplier<String> text) {
    return new Object[] {limit, file, text};
  }

  @ParameterizedTest(name = "{0} in {1}")
  @MethodSource("listOversizedInputs")
  void errorNamesExceededLimit(String limit, String file, Supplier<String> text)
      throws IOException {
    ProcessResult run = runNextup("test", file, text.get());

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(file, "exceeds the limit of " + limit).hasSizeLessThan(1000);
  }

  private static String formatStockStatement(int deviceCount) {
    return IntStream.range(0, deviceCount)
        .mapToObj(i -> "d" + i)
        .collect(joining(", ", "stock pixel: ", "\n"));
  }

  private static String generateLines(int count, IntFunction<String> formatLine) {
    return IntStream.rangeClosed(1, count).mapToObj(formatLine).collect(joining("\n", "", "\n"));
  }

  private ProcessResult runNextup(String command, String file, String text) throws IOException {
    Files.writeString(directory.resolve(file), text);
    return Program.runProcess(buildSmallHeapProcess("nextup " + command + " " + file));
  }

  private ProcessBuilder buildSmallHeapProcess(String command) {
    return Program.buildShellProcess("NEXTUP_JAVA_OPTS=-Xmx512m " + command)
        .directory(directory.toFile());
  }
}
