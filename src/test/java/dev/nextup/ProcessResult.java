package dev.nextup;

/** The exit code, standard output and standard error of a process. */
public record ProcessResult(int exitCode, String out, String err) {
  /** Formats {@code out}, {@code err} and {@code exitCode} as one string, for golden files. */
  public String formatTranscript() {
    return out
        + (err.isEmpty() ? "" : "--- standard error\n" + err)
        + "--- status "
        + exitCode
        + "\n";
  }
}
