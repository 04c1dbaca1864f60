package dev.nextup.cli;

import static dev.nextup.cli.InProcess.runNextup;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFilesTest {
  @TempDir Path directory;

  private String writeScenario(String text) throws IOException {
    return Files.writeString(directory.resolve("input.scenario"), text).toString();
  }

  private ProcessResult runCommandLine(String commandLine, Path output) throws IOException {
    String input = writeScenario("submit a\nexpect accepted");
    return runNextup(
        Stream.of(commandLine.split(" "))
            .map(arg -> arg.replace("INPUT", input).replace("OUTPUT", output.toString()))
            .toArray(String[]::new));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "test INPUT --junit OUTPUT",
        "test INPUT --html OUTPUT",
        "run INPUT --html=OUTPUT",
        "plan pool --workers 2 --arrivals 1/h --work 1m --html OUTPUT"
      })
  void unrecognizedFileIsOverwrittenOnlyWithForce(String commandLine) throws IOException {
    Path output = Files.writeString(directory.resolve("notes"), "<project/>");

    assertThat(runCommandLine(commandLine, output).exitCode()).isEqualTo(2);
    assertThat(output).hasContent("<project/>");
    assertThat(runCommandLine(commandLine + " --force", output).exitCode()).isZero();
    assertThat(runCommandLine(commandLine, output).exitCode()).as("own output").isZero();
    Files.writeString(output, "");
    assertThat(runCommandLine(commandLine, output).exitCode()).as("empty file").isZero();
    assertThat(output).isNotEmptyFile();
  }

  @Test
  void outputOfAnotherKindIsNotOverwritten() throws IOException {
    Path output = directory.resolve("report");
    runCommandLine("test INPUT --junit OUTPUT", output);

    assertThat(runCommandLine("test INPUT --html OUTPUT", output).exitCode()).isEqualTo(2);
    assertThat(output).content().startsWith("<?xml");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "test INPUT --tags slow",
        "test INPUT --unknown-option",
        "test",
        "test INPUT --name missing",
        "test missing.scenario",
        "conform pool"
      })
  void failingRunLeavesNoPassingJunitReport(String commandLine) throws IOException {
    Path output = directory.resolve("report.xml");
    runCommandLine("test INPUT --junit OUTPUT", output);
    assertThat(output).content().doesNotContain("<error");

    assertThat(runCommandLine(commandLine + " --junit OUTPUT", output).exitCode()).isEqualTo(2);
    assertThat(output).content().contains("<error");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"test INPUT --tags slow", "run missing.scenario", "run INPUT --format xml"})
  void failingRunLeavesNoPassingHtmlReport(String commandLine) throws IOException {
    Path output = directory.resolve("report.html");
    runCommandLine("test INPUT --html OUTPUT", output);
    assertThat(output).content().contains("1 passed");

    assertThat(runCommandLine(commandLine + " --html OUTPUT", output).exitCode()).isEqualTo(2);
    assertThat(output).content().doesNotContain("1 passed");
  }

  @Test
  void helpPreservesExistingReport() throws IOException {
    Path output = directory.resolve("report.xml");
    runCommandLine("test INPUT --junit OUTPUT", output);
    runCommandLine("test --junit OUTPUT --help", output);

    assertThat(output).content().doesNotContain("<error");
  }
}
