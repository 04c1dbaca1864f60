package dev.nextup.report.messages;

import static dev.nextup.cli.InProcess.runNextup;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.CucumberReports;
import dev.nextup.ProcessResult;
import io.cucumber.messages.types.Envelope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CucumberMessagesTest {

  private static final String FEATURE =
      """
      feature: Tokens
        Background:
          Given submit a

        Scenario Outline: Token
          Then the running jobs are:
            | job | token |
            | a   | <n>   |
          And job a is running
          Examples:
            | n |
            | 1 |
            | 2 |
      """;

  @TempDir Path directory;

  @Test
  void failureInTableMarksItsStep() throws IOException {
    assertThat(listStatuses("a.feature", FEATURE))
        .containsExactly("PASSED PASSED PASSED", "PASSED FAILED PASSED");
  }

  @Test
  void scenarioFileHasBackgroundAndSteps() throws IOException {
    assertThat(
            listStatuses(
                "a.scenario",
                "submit a\nscenario One\nexpect active: a\nscenario Two\nexpect active: b\nexpect active: a"))
        .containsExactly("PASSED PASSED", "PASSED FAILED PASSED");
  }

  @Test
  void nonPassingScenarioHasFailedStep() throws IOException {
    assertThat(listStatuses("a.scenario", "submit a")).containsExactly("PASSED FAILED");
    assertThat(listStatuses("a.scenario", "sumbit a\nscenario A\nsubmit b\nscenario B\nsubmit c"))
        .containsExactly("FAILED SKIPPED", "SKIPPED SKIPPED FAILED");
    assertThat(listStatuses("a.feature", "Not Gherkin")).containsExactly("FAILED");
  }

  @Test
  void omittedFailureHasUnknownStatus() throws IOException {
    assertThat(listStatuses("a.scenario", "submit a\n" + "expect rejected\n".repeat(21)))
        .containsExactly("PASSED " + "FAILED ".repeat(20) + "UNKNOWN");
  }

  @Test
  void unfinishedRunReplacesPassingMessages() throws IOException {
    listStatuses("a.scenario", "submit a\nexpect accepted");
    assertThat(readMessages().getLast().getTestRunFinished().orElseThrow().getSuccess()).isTrue();

    runNextup("test", "--messages", getMessagesFile().toString(), "--unknown");

    assertThat(readMessages().getLast().getTestRunFinished().orElseThrow().getSuccess()).isFalse();
  }

  @Test
  void fileAboveStepLimitIsRejected() throws IOException {
    Path file =
        Files.writeString(
            directory.resolve("a.scenario"), "submit a\n" + "expect accepted\n".repeat(250_000));

    ProcessResult result =
        runNextup("test", file.toString(), "--messages", getMessagesFile().toString());

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("exceeds the limit of 250,000 steps");
    assertThat(getMessagesFile()).doesNotExist();
  }

  private List<String> listStatuses(String name, String text) throws IOException {
    Path file = Files.writeString(directory.resolve(name), text);
    runNextup("test", file.toString(), "--messages", getMessagesFile().toString());
    var statusesByCase = new LinkedHashMap<String, String>();
    for (Envelope message : readMessages()) {
      message
          .getTestStepFinished()
          .ifPresent(
              step ->
                  statusesByCase.merge(
                      step.getTestCaseStartedId(),
                      step.getTestStepResult().getStatus().name(),
                      (a, b) -> a + " " + b));
    }
    return List.copyOf(statusesByCase.values());
  }

  private List<Envelope> readMessages() throws IOException {
    return CucumberReports.readMessages(getMessagesFile());
  }

  private Path getMessagesFile() {
    return directory.resolve("messages.ndjson");
  }
}
