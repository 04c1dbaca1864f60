package dev.nextup.cli;

import static dev.nextup.cli.InProcess.runNextupWithInput;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import dev.nextup.driver.ShellDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DriverOptionsTest {
  private static final String DRIVER = ShellDriver.createPoolDriver("crash", "exit 1");
  private static final String PASSING_SCENARIO = "scenario supported\nsubmit a\nexpect accepted\n";
  private static final String UNSUPPORTED_SCENARIO = "scenario other\ncancel a\nexpect rejected\n";
  private static final String DIVERGING_STEPS = "submit a\nsubmit a\nexpect rejected\n";

  @TempDir Path directory;

  private static ProcessResult runWithDriver(String input, String... arguments) {
    return runNextupWithInput(
        input,
        Stream.concat(Stream.of(arguments), Stream.of("--driver", DRIVER)).toArray(String[]::new));
  }

  private static List<String> listOperations(ProcessResult verboseResult) {
    return verboseResult
        .err()
        .lines()
        .filter(line -> line.startsWith("> ") && !line.contains("state"))
        .map(line -> line.replaceAll(".*\"op\":\"(\\w+)\".*", "$1"))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"test", "run"})
  void unsupportedScenarioFailsUnlessAllowedAndAnotherPassed(String command) {
    String allow = "--allow-unsupported";

    assertThat(runWithDriver(PASSING_SCENARIO + UNSUPPORTED_SCENARIO, command, "-").exitCode())
        .isEqualTo(1);
    assertThat(
            runWithDriver(PASSING_SCENARIO + UNSUPPORTED_SCENARIO, command, "-", allow).exitCode())
        .isZero();
    assertThat(runWithDriver(UNSUPPORTED_SCENARIO, command, "-", allow).exitCode()).isEqualTo(1);
  }

  @Test
  void allReportsShareOneExecution() throws IOException {
    Path html = directory.resolve("report.html");
    Path junit = directory.resolve("report.xml");

    ProcessResult result =
        runWithDriver(
            "scenario diverging\n" + DIVERGING_STEPS + UNSUPPORTED_SCENARIO,
            "test",
            "-",
            "--verbose",
            "--coverage",
            "--html=" + html,
            "--junit=" + junit);

    assertThat(listOperations(result)).containsExactly("hello", "reset", "submit", "submit");
    assertThat(result.out()).endsWith("0 passed, 1 failed, 1 unsupported\n");
    assertThat(List.of(result.out(), Files.readString(html), Files.readString(junit)))
        .allSatisfy(
            text -> assertThat(text).contains("line 3, submit a (P1)", "does not support: cancel"));
    assertThat(Files.readString(html)).contains("<svg", "The timeline shows what the rules do");
    assertThat(Files.readString(junit)).contains("failures=\"1\" errors=\"0\" skipped=\"1\"");
  }

  @Test
  void jsonTraceHasSystemResultsAndOneRunOfRace() {
    List<String> lines =
        runWithDriver(
                "submit a\nsubmit a\nrace submit b | submit c\nsubmit crash\nsubmit d\ncancel a\n",
                "run",
                "-",
                "--format=json")
            .out()
            .lines()
            .toList();

    assertThat(lines).hasSize(6);
    assertThat(lines.get(1))
        .contains("\"submit a\",\"accepted\":true,\"diverged\":", "\"model\":{\"accepted\":false");
    assertThat(lines.get(3)).contains("\"kind\":\"system-error\"", "exit code 1");
    assertThat(lines.get(4)).contains("\"kind\":\"skipped\"");
    assertThat(lines.get(5)).contains("\"missing\":[\"cancel\"]");
  }

  @Test
  void replReportsDivergenceFromRules() {
    ProcessResult result = runWithDriver("submit a\nsubmit a\nsubmit a\n", "repl");

    assertThat(result.out())
        .contains("diverged: line 2, submit a (P1)", "rules: rejected because duplicate (P1)");
    assertThat(result.exitCode()).isZero();
  }

  @Test
  void undoResetsDriverAndReplaysEvents() {
    assertThat(
            listOperations(
                runWithDriver("submit a\nsubmit b\n:undo\n:undo\n", "repl", "--verbose")))
        .containsExactly("hello", "reset", "submit", "submit", "reset", "submit", "reset");
  }

  @Test
  void replDiscardsFailedLineAndRestartsDriver() {
    ProcessResult result = runWithDriver("submit a\nsubmit crash\nsubmit b\n", "repl", "--verbose");

    assertThat(listOperations(result))
        .containsExactly(
            "hello", "reset", "submit", "submit", "hello", "reset", "submit", "submit");
    assertThat(result.err()).containsOnlyOnce("crash");
    assertThat(result.exitCode()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "--repeat=0, --repeat: expected an integer from 1",
    "--jobs=65, --jobs: expected an integer from 1 to 64",
    "--timeout=10, --timeout: expected a positive duration with a unit",
    "--poll-timeout=soon, --poll-timeout: expected a positive duration"
  })
  void invalidOptionIsExitCode2(String option, String message) {
    ProcessResult result = runWithDriver(PASSING_SCENARIO, "test", "-", option);

    assertThat(result.err()).contains(message);
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(runNextupWithInput(PASSING_SCENARIO, "test", "-", option).err())
        .contains("requires --driver");
  }
}
