package dev.nextup.repl;

import static dev.nextup.cli.InProcess.runNextup;
import static dev.nextup.cli.InProcess.runNextupWithInput;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplFileTest {
  @TempDir Path directory;

  @Test
  void savedFileOmitsInvalidAndUndoneLines() {
    Path file = directory.resolve("my work.scenario");
    runRepl(
        "# kept\nsubmit a\nsumbit b\nsubmit c\nshow\n:undo\nsubmit d at 5\nexpect waiting: d\n:save "
            + file);

    assertThat(file).hasContent("# kept\nsubmit a\nsubmit d at 5\nexpect waiting: d\n");
    assertThat(runNextup("test", file.toString()).out()).isEqualTo("1 passed, 0 failed\n");
  }

  @Test
  void saveOverwritesOnlyWhenForced() throws IOException {
    Path file = Files.writeString(directory.resolve("old.scenario"), "submit original\n");

    assertThat(runRepl("submit a\n:save " + file).exitCode()).isEqualTo(2);
    assertThat(file).hasContent("submit original");
    assertThat(runRepl("submit a\n:save! " + file).exitCode()).isZero();
    assertThat(file).hasContent("submit a");
  }

  @Test
  void loadOfInvalidFileAddsNoLines() throws IOException {
    Path file =
        Files.writeString(directory.resolve("bad.scenario"), "submit b\nwait 5\nsumbit c\n");
    ProcessResult result =
        runRepl("submit a\n:load " + file + "\nsubmit z at 1\nexpect waiting: z");

    assertThat(result.err()).contains("bad.scenario:3:1", "nothing was loaded");
    assertThat(result.out()).endsWith("✓ waiting: z\n");
  }

  @Test
  void loadTreatsInnerByteOrderMarkAsWhitespace() throws IOException {
    Path file =
        Files.writeString(
            directory.resolve("a.scenario"), "\uFEFFsubmit\uFEFFa\nexpect active: a\n");

    assertThat(runNextup("test", file.toString()).exitCode()).isZero();
    assertThat(runRepl(":load " + file).exitCode()).isZero();
  }

  @Test
  void undoRemovesAllLoadedLines() {
    ProcessResult result = runRepl("submit a\n:load examples/deli.scenario\n:undo\nshow");

    assertThat(result.exitCode()).isZero();
    assertThat(result.out()).endsWith("expect active: a token 1\n       expect waiting: none\n");
  }

  @Test
  void loadParsesStateSentenceAfterThenAsExpectation() throws IOException {
    Path file =
        Files.writeString(
            directory.resolve("a.feature"),
            "Feature: F\nScenario: S\nGiven submit a\nThen job a is cancelled");

    assertThat(runRepl(":load " + file).exitCode()).isOne();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "examples/library.feature",
        "examples/restaurant.scenario",
        "features/holds/stock.feature"
      })
  void loadAndSavePreserveEveryScenario(String file) {
    Path copy = directory.resolve("copy.scenario");

    assertThat(runRepl(":load " + file + "\n:save \"" + copy + "\"").exitCode()).isZero();
    assertThat(runNextup("test", copy.toString())).isEqualTo(runNextup("test", file));
  }

  private static ProcessResult runRepl(String input) {
    return runNextupWithInput(input, "repl");
  }
}
