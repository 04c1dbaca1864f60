package dev.nextup.driver.process;

import static dev.nextup.cli.InProcess.runNextupWithInput;
import static dev.nextup.driver.ShellDriver.createPoolDriver;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import dev.nextup.cli.InProcess;
import dev.nextup.driver.ShellDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ProcessDriverTest {
  private static final String TWO_SCENARIOS =
      """
      scenario first
      submit trigger
      expect accepted
      scenario second
      submit a
      expect accepted
      """;

  @TempDir Path directory;

  private static ProcessResult runTest(String scenarios, String driver, String... options) {
    return runNextupWithInput(
        scenarios,
        Stream.concat(Stream.of("test", "-", "--driver", driver), Stream.of(options))
            .toArray(String[]::new));
  }

  @Test
  void referenceDriverPassesAllFeatures() {
    ProcessResult result =
        InProcess.runNextup(
            "test",
            "features",
            "--driver",
            ShellDriver.REFERENCE,
            "--repeat",
            "3",
            "--timeout",
            "1m");

    assertThat(result.out())
        .isEqualTo(InProcess.runNextup("test", "features").out().strip() + ", 0 unsupported\n");
    assertThat(result.exitCode()).isZero();
  }

  static Stream<Arguments> listFailures() {
    return Stream.of(
        Arguments.of("echo 'disk full' >&2; exit 3", List.of("exit code 3", "stderr:   disk full")),
        Arguments.of("echo '{\"id\":99,\"accepted\":true}'", List.of("/id: expected 3, got 99")),
        Arguments.of("echo '{\"accepted\":true}'", List.of("/id: expected 3, got no value")),
        Arguments.of("yes debug", List.of("invalid JSON", "response: debug")),
        Arguments.of("cat /dev/zero", List.of("exceeds the limit of 64 MB")),
        Arguments.of("echo '[]'", List.of("expected an object, got an array")),
        Arguments.of("echo '{\"id\":3,\"error\":\"no database\"}'", List.of("error: no database")),
        Arguments.of("echo '{\"id\":3}'", List.of("/accepted: expected true or false")),
        Arguments.of(
            "echo '{\"id\":3,\"accepted\":false}'", List.of("/reason: expected a string")));
  }

  @ParameterizedTest
  @MethodSource("listFailures")
  void driverFailureFailsScenarioAndRestartsProcess(String script, List<String> messages) {
    ProcessResult result =
        runTest(TWO_SCENARIOS, createPoolDriver("trigger", script), "--timeout", "1m");

    assertThat(result.out())
        .contains(messages)
        .contains("request:  {\"id\":3,\"op\":\"submit\",\"job\":\"trigger\"}")
        .endsWith("1 passed, 1 failed, 0 unsupported\n");
    assertThat(result.err()).isEmpty();
    assertThat(result.exitCode()).isEqualTo(1);
  }

  @Test
  void timeoutKillsDescendants() throws IOException {
    Path pidFile = directory.resolve("pid");
    String driver = createPoolDriver("trigger", "sleep 600 & echo $! >'" + pidFile + "'; wait");

    ProcessResult result = runTest(TWO_SCENARIOS, driver, "--timeout", "2s");

    assertThat(result.out())
        .contains("no response within the timeout of 2s")
        .endsWith("1 passed, 1 failed, 0 unsupported\n");
    // A zombie has no command.
    assertThat(
            ProcessHandle.of(Long.parseLong(Files.readString(pidFile).strip()))
                .flatMap(process -> process.info().command()))
        .isEmpty();
  }

  @Test
  void supportedFieldThatIsMissingFails() {
    ProcessResult result =
        runTest(TWO_SCENARIOS, createPoolDriver("state", "echo '{\"id\":'$id'}'"));

    assertThat(result.out())
        .contains("/waiting: expected an array, got no value")
        .endsWith("0 passed, 2 failed, 0 unsupported\n");
  }

  static Stream<Arguments> listStartFailures() {
    return Stream.of(
        Arguments.of("./no-such-driver", "exit code 127"),
        Arguments.of("true", "exit code 0"),
        Arguments.of("cat", "/supports: expected an array"),
        Arguments.of(
            createPoolDriver("hello", "echo '{\"id\":1,\"supports\":[\"sumbit\"]}'"),
            "did you mean \"submit\"?"));
  }

  @ParameterizedTest
  @MethodSource("listStartFailures")
  void driverStartFailureExitsWithCode2(String driver, String message) {
    ProcessResult result = runTest(TWO_SCENARIOS, driver);

    assertThat(result.err()).contains("cannot start the driver", message);
    assertThat(result.out()).isEmpty();
    assertThat(result.exitCode()).isEqualTo(2);
  }

  @Test
  void laneRequestsAreConcurrentAndMatchedById() {
    String respondInReverse =
        """
        read -r second
        respond() { case $2 in *winner*) ok=true ;; *) ok=false ;; esac
          echo '{"id":'$1',"accepted":'$ok',"reason":"full"}'; }
        respond $((id + 1)) "$second"; respond $id "$line"; id=$((id + 1))""";

    ProcessResult result =
        runNextupWithInput(
            "race submit winner | submit loser\n",
            "run",
            "-",
            "--driver",
            createPoolDriver("\"submit\"", respondInReverse));

    assertThat(result.out())
        .containsPattern("submit winner +accepted")
        .containsPattern("submit loser +rejected because full");
  }

  @Test
  void jobsStartOneProcessEach() throws IOException {
    Path log = directory.resolve("starts");
    String driver = "echo started >>'" + log + "'\n" + createPoolDriver("unused", "true");

    assertThat(runTest(TWO_SCENARIOS, driver, "--jobs", "3").out())
        .isEqualTo("2 passed, 0 failed, 0 unsupported\n");
    assertThat(Files.readAllLines(log)).hasSize(3);
  }
}
