package dev.nextup.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.Golden;
import dev.nextup.ProcessResult;
import dev.nextup.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged program against real processes. */
class ConformIT {
  /** Starts a background process, and records both process ids. */
  private static final String SPAWN_GRANDCHILD = "sleep 600 >/dev/null 2>&1 & echo $! $$ >>pids; ";

  @TempDir Path directory;

  private ProcessBuilder buildConformProcess(String command, String... options) {
    String[] arguments =
        Stream.concat(Stream.of("conform", "--against", command), Stream.of(options))
            .toArray(String[]::new);
    return Program.buildNextupProcess(arguments).directory(directory.toFile());
  }

  @Test
  void javaExamplePassesExtendedSuite() {
    String jar = Path.of("target/nextup.jar").toAbsolutePath().toString();
    String examples = "examples/conform/java";
    int compilerExitCode =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-proc:none",
                "-cp",
                jar,
                "-sourcepath",
                examples,
                "-d",
                directory.toString(),
                examples + "/Adapter.java");
    assertThat(compilerExitCode).isZero();
    for (String engine : List.of("pool", "lab")) {
      ProcessBuilder run =
          buildConformProcess(
              "java -cp \"$JAR:.\" Adapter", engine, "--extended", "--cases", "3000");
      run.environment().put("JAR", jar);
      assertThat(Program.runProcess(run))
          .isEqualTo(
              new ProcessResult(
                  0, "passed 3000 cases in and beyond the core domain, seed 1\n", ""));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          exits => 10s => echo 'no database' >&2; exit 3
          timeout => 0.5s => exec sleep 600
          no-flush => 0.5s => cat >/dev/null; echo '[]'
          no-newline => 0.5s => printf '[]'; exec sleep 600
          banner => 10s => echo 'Listening...'; exec cat >/dev/null
          unbounded-line => 10s => yes | tr -d '\\n'
          mismatch => 10s => while read -r case; do echo '[]'; done
          """)
  void protocolViolationIsDiagnosedAndProcessIsKilled(String name, String timeout, String command)
      throws IOException {
    ProcessResult result =
        Program.runProcess(
            buildConformProcess(SPAWN_GRANDCHILD + command, "pool", "--timeout", timeout));
    assertThat(result.exitCode()).isEqualTo(1);
    Golden.assertMatches("conform/" + name + ".txt", result.formatTranscript());
    assertNoProcessRemains();
  }

  @ParameterizedTest
  @CsvSource({"exec yes, invalid JSON", "yes >&2; exit, MB to standard error"})
  void unboundedOutputIsTruncated(String command, String cause) throws IOException {
    ProcessResult result =
        Program.runProcess(
            buildConformProcess(SPAWN_GRANDCHILD + command, "lab", "--timeout", "0.5s"));
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.err()).contains(cause).hasSizeLessThan(5000);
    assertNoProcessRemains();
  }

  @Test
  void missingProgramExitsWithCode2() {
    ProcessResult result = Program.runProcess(buildConformProcess("./no-such-program", "pool"));
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err())
        .contains("cannot start \"./no-such-program\": the program is not found");
  }

  @Test
  void terminatingNextupKillsSubprocess() throws IOException, InterruptedException {
    Process nextup =
        buildConformProcess(
                SPAWN_GRANDCHILD + "read -r case; touch received; exec sleep 600", "pool")
            .start();
    while (nextup.isAlive() && Files.notExists(directory.resolve("received"))) {
      Thread.sleep(20);
    }
    nextup.destroy();
    nextup.waitFor();
    assertNoProcessRemains();
  }

  @Test
  void unsupportedScenarioIsNotChecked() throws IOException {
    Files.writeString(
        directory.resolve("team.scenario"),
        """
        stock pixel: dev1

        scenario Nobody claims
        request ana pixel
        expect loans: none

        scenario Retiring
        request ana pixel
        retire dev1
        expect offers: none

        scenario Too many orders
        %sexpect loans: none
        """
            .formatted("race withdraw ana pixel | withdraw ben pixel\n".repeat(17)));
    String eval = "\"" + Program.LAUNCHER + "\" eval";
    Golden.assertMatches(
        "conform/not-checked.txt",
        Program.runProcess(
                    buildConformProcess(eval, "lab", "team.scenario", "--junit", "report.xml"))
                .formatTranscript()
            + Files.readString(directory.resolve("report.xml"))
            + Program.runProcess(buildConformProcess(eval, "lab", "team.scenario:7"))
                .formatTranscript());
  }

  /** A process that has ended but has not been reaped has no command. */
  private void assertNoProcessRemains() throws IOException {
    assertThat(Files.readString(directory.resolve("pids")).strip().split("\\s+"))
        .isNotEmpty()
        .allSatisfy(
            pid ->
                assertThat(ProcessHandle.of(Long.parseLong(pid)).flatMap(p -> p.info().command()))
                    .isEmpty());
  }
}
