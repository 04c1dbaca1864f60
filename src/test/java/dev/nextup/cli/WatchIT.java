package dev.nextup.cli;

import static dev.nextup.cli.InProcess.runNextup;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.Program;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WatchIT {
  @TempDir Path directory;

  private static String readReport(BufferedReader output) {
    return output.lines().takeWhile(line -> !line.startsWith("Watching")).collect(joining("\n"));
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void suiteIsReportedAfterEachChange() throws IOException {
    Path first =
        Files.writeString(directory.resolve("a.scenario"), "submit a\nexpect a is running");
    Process process =
        Program.buildNextupProcess("test", "--watch", ".", "--junit", "report.xml")
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .start();
    try {
      BufferedReader output = process.inputReader();
      assertThat(readReport(output)).isEqualTo("1 passed, 0 failed");
      Files.writeString(directory.resolve("b.scenario"), "b frobs");
      assertThat(readReport(output))
          .contains("Changed: ./b.scenario", "b.scenario:1:")
          .endsWith("1 passed, 1 failed");
      Files.writeString(
          directory.resolve("nextup.phrases"),
          "phrase {job} frobs => submit {job}; expect {job} is running");
      assertThat(readReport(output)).endsWith("2 passed, 0 failed");
      Files.writeString(first, "submit a\nexpect a is waiting");
      assertThat(readReport(output)).contains("FAILED ./a.scenario").endsWith("1 passed, 1 failed");
      Files.delete(first);
      assertThat(readReport(output)).endsWith("1 passed, 0 failed");
      Files.delete(directory.resolve("b.scenario"));
      assertThat(readReport(output)).contains("error");
      assertThat(directory.resolve("report.xml")).content().contains("errors=\"1\"");
    } finally {
      process.destroy();
    }
  }

  @Test
  void standardInputIsRejected() {
    assertThat(runNextup("test", "--watch", "-").err())
        .contains("--watch cannot watch standard input");
  }
}
