package dev.nextup.cli;

import static dev.nextup.Program.buildNextupProcess;
import static dev.nextup.Program.buildShellProcess;
import static dev.nextup.Program.runProcess;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.nextup.ProcessResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged program from a shell. */
class ProgramIT {
  @TempDir Path directory;

  @Test
  void launcherUsesUtf8InAnyDirectoryAndLocale() {
    var command =
        buildShellProcess(
            "printf 'request Zoë pixel\\nexpect ZOË is queued for pixel' > 'é 1.scenario' && nextup run 'é 1.scenario'");
    command.directory(directory.toFile()).environment().put("LC_ALL", "C");

    ProcessResult run = runProcess(command);

    assertThat(run.out()).startsWith("é 1\n").contains("Zoë is number 1", "✓");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void reportToRedirectedStandardStreamKeepsOtherOutput() {
    var command =
        buildShellProcess(
            """
            printf 'submit a\\nexpect accepted' > a.scenario
            echo before > log
            { nextup test a.scenario --junit /dev/stdout; echo after; } >> log 2>&1
            cat log
            """);

    assertThat(runProcess(command.directory(directory.toFile())).out())
        .startsWith("before\n1 passed, 0 failed\n<?xml")
        .endsWith("</testsuites>\nafter\n");
  }

  @Test
  void jarRunsWithoutLauncherInAsciiAndTurkishLocales() {
    var command =
        buildShellProcess("java -Duser.language=tr -Duser.country=TR -jar target/nextup.jar run -");
    command.environment().put("LC_ALL", "C");

    ProcessResult run =
        runProcess(command, "REQUEST Zoë PIXEL\nWAIT 5 MIN\nzoë IS QUEUED FOR pixel");

    assertThat(run.out()).contains("✓", "Zoë is number 1 for PIXEL");
    assertThat(run.exitCode()).isZero();
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void replFlushesResponseAfterEachRequest() throws Exception {
    Process repl = buildNextupProcess("repl", "--format", "json").start();
    try (var responses = repl.inputReader(UTF_8);
        var requests = repl.outputWriter(UTF_8)) {
      String[][] exchanges = {
        {"submit a\n", "\"token\":1"},
        {"\n", "\"kind\":\"blank\""},
        {"sumbit b\r", "\"error\""},
        {"\nsubmit b\r\n", "\"line\":4"},
        {":undo\n", "undone: submit b"},
        {"expect waiting: none\n", "\"passed\":true"}
      };
      for (String[] exchange : exchanges) {
        requests.append(exchange[0]).flush();
        assertThat(responses.readLine()).contains(exchange[1]);
      }
    }
    assertThat(repl.waitFor()).isEqualTo(2);
  }

  @Test
  void exampleScriptDrivesRepl() {
    assertThat(runProcess(buildShellProcess("examples/fill-the-pool.sh")))
        .isEqualTo(new ProcessResult(0, "the pool accepted 5 jobs before it was full\n", ""));
  }

  @Test
  void brokenPipePrintsNoErrorAndPreservesExitCode() throws IOException {
    Path file =
        Files.writeString(
            directory.resolve("a.scenario"),
            "scenario S\nsubmit a\nexpect a is waiting\n".repeat(3000));

    assertThat(runProcess(buildShellProcess("nextup run " + file + " | head -n 1")))
        .isEqualTo(new ProcessResult(0, "S\n", ""));
    assertThat(runProcess(buildShellProcess("yes show | nextup | head -n 1")).err())
        .doesNotContain("nextup");
    for (String command : List.of("test", "run", "run --format json", "repl <")) {
      assertThat(
              runProcess(
                      buildShellProcess(
                          "(nextup " + command + " " + file + "; echo $? >&2) | head -n 1"))
                  .err())
          .as(command)
          .isEqualTo("1\n");
    }
  }

  @Test
  void sigtermLeavesNoPartialHtmlFile() throws Exception {
    Files.writeString(
        directory.resolve("a.scenario"),
        "scenario S\nsubmit a\nexpect active: none\n".repeat(50_000));
    Process process =
        buildNextupProcess("test", "a.scenario", "--html", "a.html")
            .directory(directory.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    while (process.isAlive() && directory.toFile().list().length == 1) {
      Thread.sleep(10);
    }
    process.destroy();
    process.waitFor();
    assertThat(directory.toFile().list()).containsExactly("a.scenario");
  }

  @Test
  void fullDiskExitsWithError() {
    assumeTrue(Files.exists(Path.of("/dev/full")));

    for (String command :
        List.of(
            "run examples/deli.scenario > /dev/full",
            "test examples/deli.scenario --junit /dev/full")) {
      ProcessResult run = runProcess(buildShellProcess("nextup " + command));
      assertThat(run.exitCode()).isEqualTo(2);
      assertThat(run.err()).contains("no space left on device");
    }
  }

  @Test
  void bashCompletesCommandsOptionsAndValues() {
    String functionDefinition =
        "print_completions() { COMP_WORDS=(nextup \"$@\"); COMP_CWORD=$#; _nextup; echo \"${COMPREPLY[*]}\"; }";
    String script =
        "eval \"$(bin/nextup completion bash)\"; "
            + functionDefinition
            + "; print_completions te; print_completions test --cov; print_completions run --format j; print_completions plan l";

    assertThat(runProcess(new ProcessBuilder("bash", "-c", script)).out())
        .isEqualTo("test\n--coverage\njson\nlab\n");
  }
}
