package dev.nextup.repl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the REPL in a tmux pseudo-terminal. Skipped if tmux is not installed. */
class TerminalIT {
  private static final int POLL_INTERVAL_MILLIS = 50;
  private static final int MAX_POLL_COUNT = 600;

  @TempDir Path directory;

  @Test
  void supportsCompletionInterruptHistoryConfirmationAndEof() throws Exception {
    Program.assumeInstalled("tmux");
    Path file = Files.writeString(directory.resolve("old.scenario"), "submit original\n");
    String command = "XDG_STATE_HOME=. '" + Program.LAUNCHER + "'; echo exit code $?; sleep 60";
    runTmux("new-session", "-d", "-x", "120", "-y", "50", "-c", directory.toString(), command);
    try {
      waitForText("nextup>");
      sendKeys("stock \"Pixel 8\": dev1", "Enter");
      waitForText("dev1 goes on the shelf");
      sendKeys("req", "Tab", "ana pi", "Tab", "Enter");
      waitForText("ana is offered dev1 until 120");
      sendKeys("half a line");
      waitForText("half a line");
      sendKeys("C-c");
      waitForText("half a line\nnextup>");
      sendKeys("Up", "Enter");
      waitForText("already-offered");
      sendKeys(":save old.scenario", "Enter");
      waitForText("Overwrite it? [y/N]");
      sendKeys("n", "Enter");
      waitForText("was not overwritten");
      sendKeys("C-d");
      waitForText("exit code 0");
    } finally {
      runTmux("kill-server");
    }

    assertThat(file).hasContent("submit original");
    assertThat(directory.resolve("nextup/history")).content().contains("request ana \"Pixel 8\"");
  }

  private void sendKeys(String... keys) {
    runTmux(Stream.concat(Stream.of("send-keys"), Stream.of(keys)).toArray(String[]::new));
  }

  private void waitForText(String text) throws InterruptedException {
    for (int i = 0; i < MAX_POLL_COUNT && !runTmux("capture-pane", "-p").contains(text); i++) {
      Thread.sleep(POLL_INTERVAL_MILLIS);
    }
    assertThat(runTmux("capture-pane", "-p")).contains(text);
  }

  private String runTmux(String... arguments) {
    var command =
        new ArrayList<>(
            List.of("tmux", "-f", "/dev/null", "-S", directory.resolve("tmux").toString()));
    command.addAll(List.of(arguments));
    return Program.runProcess(new ProcessBuilder(command)).out();
  }
}
