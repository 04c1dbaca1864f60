package dev.nextup.conformance;

import dev.nextup.subprocess.Deadline;
import dev.nextup.text.TerminalWriter;

/** Shows a progress line on a terminal, at most ten times a second. */
public final class ProgressReporter {
  private static final long UPDATE_INTERVAL_MILLIS = 100;

  private final TerminalWriter terminal;
  private Deadline nextUpdate = Deadline.ofTimeout(0);

  public ProgressReporter(TerminalWriter terminal) {
    this.terminal = terminal;
  }

  public void showProgress(String text) {
    if (nextUpdate.hasExpired()) {
      terminal.showProgress(text);
      nextUpdate = Deadline.ofTimeout(UPDATE_INTERVAL_MILLIS);
    }
  }
}
