package dev.nextup.conformance.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import dev.nextup.cli.InProcess;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.ShellDriver;
import dev.nextup.loader.FileSelector;
import dev.nextup.protocol.CaseJsonWriter;
import dev.nextup.text.TerminalWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConformCommandTest {
  private static final String EMPTY_ADAPTER = "while read -r line; do echo '[]'; done";
  private static final String NO_LOANS_SCENARIO = "request ana pixel;expect loans: none";

  @TempDir Path directory;

  /** Writes {@code statements}, which are separated by semicolons, and returns the path. */
  private String writeScenario(String statements) throws IOException {
    return Files.writeString(directory.resolve("a.scenario"), statements.replace(';', '\n') + "\n")
        .toString();
  }

  private String checkOnReference(EngineKind engine, String statements) throws IOException {
    ScenarioConformanceRun run =
        ScenarioConformanceRun.checkScenarios(
            engine,
            FileSelector.parseArguments(List.of(writeScenario(statements))),
            InputStream.nullInputStream(),
            InProcessChannel.createSystem(() -> CaseJsonWriter::formatResponse));
    return TerminalWriter.captureOutput(out -> run.printReport(out, out));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          POOL => submit a;submit a;expect rejected because duplicate => line 3: the responses do not show the reason
          POOL => submit a;request ana pixel;expect accepted => whether that event is accepted
          POOL => race submit a | request ana pixel;expect 2 accepted => whether that event is accepted
          POOL => submit a;request ana pixel;expect queue pixel: ana => do not show the hold queue
          POOL => submit a => it has no expectation
          POOL => submit a priority 1;expect accepted => no optional rules
          POOL => attempts 2;submit a;expect accepted => no optional rules
          POOL => submit a;fail a;expect accepted => the batch form has no fail
          POOL => resize 2;expect accepted => the batch form has no resize
          HOLDS => loans are due after 1h;request ana pixel;expect loans: none => no optional rules
          HOLDS => offers of pixel last 1h;request ana pixel;expect loans: none => no optional rules
          HOLDS => request ana pixel;suspend ana pixel;expect loans: none => the batch form has no suspend
          HOLDS => request ana pixel;expect 1 queued for pixel => a model with no devices
          POOL => submit a;request ana pixel;expect 1 queued for pixel => do not show the hold queue
          HOLDS => submit a;request ana pixel;1 job is running => do not show the worker pool
          HOLDS => stock pixel: dev1;request ana pixel;claim ana pixel;expect dev1 is due at 480 => due time
          POOL => request ana pixel;expect accepted => no event of the worker pool
          HOLDS => submit a;request ana pixel;expect a is running => do not show the worker pool
          HOLDS => request ana pixel;expect accepted => whether that event is accepted
          HOLDS => request ana pixel;expect queue pixel: ana => a model with no devices
          HOLDS => stock pixel: dev1;request ana pixel;wait 2h;expect ana has lapsed for pixel => what is lapsed
          HOLDS => stock pixel: dev1;request ana pixel at 30s;expect loans: none => only whole minutes
          HOLDS => request ana pixel;stock pixel: dev1;expect loans: none => stock after the first event
          HOLDS => stock pixel: dev1, dev2;request ana pixel;claim ana dev2;expect rejected => cannot name a device
          """)
  void unobservedExpectationIsNotChecked(EngineKind engine, String statements, String reason)
      throws IOException {
    assertThat(checkOnReference(engine, statements))
        .contains(reason, "0 passed, 0 failed, 1 not checked");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          POOL => submit a;submit a;expect rejected;expect active: a token 1;expect a is running
          POOL => race submit a | submit a;expect 1 accepted
          POOL => submit a;1 job is running
          HOLDS => stock pixel: dev1;request ana pixel;claim ana dev1;expect accepted
          HOLDS => stock pixel: dev1;request ana pixel;request ben pixel;expect queue pixel: ben
          HOLDS => stock pixel: dev1, dev2;request ana pixel;expect offers: ana dev1 until 120;expect shelf: dev2
          """)
  void observedExpectationPasses(EngineKind engine, String statements) throws IOException {
    assertThat(checkOnReference(engine, statements))
        .isEqualTo("1 passed, 0 failed, 0 not checked\n");
  }

  @Test
  void constantAdapterDoesNotPassUnobservedExpectations() throws IOException {
    String file =
        writeScenario("request ana pixel;request ana pixel;expect rejected because already-queued");
    ProcessResult result = InProcess.runNextup("conform", "lab", "--against", EMPTY_ADAPTER, file);
    assertThat(result.out()).endsWith("0 passed, 0 failed, 1 not checked\n");
    assertThat(result.exitCode()).isEqualTo(2);
  }

  @Test
  void mismatchFailsScenarioWithUnobservedExpectations() throws IOException {
    String file = writeScenario("submit a;submit a;expect rejected because duplicate");
    ProcessResult result = InProcess.runNextup("conform", "pool", "--against", EMPTY_ADAPTER, file);
    assertThat(result.out()).endsWith("0 passed, 1 failed, 0 not checked\n");
    assertThat(result.exitCode()).isEqualTo(1);
  }

  @Test
  void nonzeroExitCodeAfterLastResponseFails() throws IOException {
    String file = writeScenario(NO_LOANS_SCENARIO);
    assertThat(InProcess.runNextup("conform", "lab", "--against", EMPTY_ADAPTER, file).exitCode())
        .isZero();
    String adapter = EMPTY_ADAPTER + "; echo 'cannot commit' >&2; exit 3";
    for (ProcessResult result :
        List.of(
            InProcess.runNextup("conform", "lab", "--against", adapter, file),
            InProcess.runNextup("conform", "pool", "--against", adapter, "--cases", "1"))) {
      assertThat(result.err()).contains("exit code 3 after the last response", "cannot commit");
      assertThat(result.exitCode()).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          pool => either --driver or --against
          pool --driver a --against b => either --driver or --against
          pool --driver a features => takes no PATH
          pool --against a --keep-going => --keep-going requires --driver
          pool --driver a --skip-rule P6,H1 => expected a rule from P1 to P12, got "H1"
          lab --driver ./missing => cannot start
          """)
  void invalidArgumentsExitWithCode2(String arguments, String message) {
    ProcessResult result = InProcess.runNextup(("conform " + arguments).split(" ", -1));
    assertThat(result.err()).contains(message);
    assertThat(result.exitCode()).isEqualTo(2);
  }

  @Test
  void savedDriverCounterexampleFailsTestWithDriver() {
    String driver = ShellDriver.createPoolDriver("never sent", ":");
    String saved = directory.resolve("saved.scenario").toString();
    assertThat(
            InProcess.runNextup("conform", "pool", "--driver", driver, "--save", saved).exitCode())
        .isEqualTo(1);
    assertThat(InProcess.runNextup("test", saved).exitCode()).isZero();
    assertThat(InProcess.runNextup("test", saved, "--driver", driver).out())
        .endsWith("0 passed, 1 failed, 0 unsupported\n");
  }

  @Test
  void driverTimeoutIsReportedWithoutShrinking() {
    String driver = ShellDriver.createPoolDriver("submit", "sleep 600");
    ProcessResult result =
        InProcess.runNextup("conform", "pool", "--driver", driver, "--timeout", "1s");
    assertThat(result.out())
        .contains("FAILED the driver failed: no response")
        .doesNotContain("shrunk");
    assertThat(result.exitCode()).isEqualTo(1);
  }

  @Test
  void unmatchedLineSelectorIsError() throws IOException {
    String file = writeScenario(NO_LOANS_SCENARIO);
    ProcessResult result =
        InProcess.runNextup("conform", "lab", "--against", EMPTY_ADAPTER, file, file + ":99");
    assertThat(result.err()).contains("there is no scenario at " + file + ":99");
    assertThat(result.exitCode()).isEqualTo(2);
  }

  @Test
  void saveOverwritesOnlyEarlierCounterexample() throws IOException {
    String file = writeScenario(NO_LOANS_SCENARIO);
    String original = Files.readString(Path.of(file));
    assertThat(
            InProcess.runNextup("conform", "pool", "--against", EMPTY_ADAPTER, "--save", file)
                .exitCode())
        .isEqualTo(2);
    assertThat(Path.of(file)).hasContent(original);
    String saved = directory.resolve("saved.scenario").toString();
    for (int run = 0; run < 2; run++) {
      assertThat(
              InProcess.runNextup("conform", "pool", "--against", EMPTY_ADAPTER, "--save", saved)
                  .exitCode())
          .isEqualTo(1);
    }
  }

  @Test
  void failedStartInvalidatesEarlierJunitReport() {
    Path report = directory.resolve("report.xml");
    InProcess.runNextup(
        "conform",
        "pool",
        "--against",
        EMPTY_ADAPTER,
        "--cases",
        "1",
        "--junit",
        report.toString());
    assertThat(report).content().contains("failures=\"0\" errors=\"0\"");
    String missing = directory.resolve("missing").toString();
    assertThat(
            InProcess.runNextup(
                    "conform", "pool", "--against", missing, "--junit", report.toString())
                .exitCode())
        .isEqualTo(2);
    assertThat(report).content().contains("errors=\"1\"");
  }
}
