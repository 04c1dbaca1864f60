package dev.nextup.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times whole processes. A non-zero exit code aborts the benchmark, so no early exit is timed. */
final class Stopwatch {
  private static final Pattern PEAK_RSS_PATTERN = Pattern.compile("VmHWM:\\s+(\\d+) kB");

  private Stopwatch() {}

  /**
   * Returns the median time of each command. Runs are interleaved, so drift affects all equally.
   */
  static double[] measureSeconds(int runCount, ProcessBuilder... commands) {
    double[][] times = new double[commands.length][runCount];
    for (int run = -1; run < runCount; run++) {
      for (int i = 0; i < commands.length; i++) {
        long start = System.nanoTime();
        waitForSuccess(startProcess(commands[i]), commands[i]);
        // The first round only warms the file cache.
        times[i][Math.max(run, 0)] = (System.nanoTime() - start) / 1e9;
      }
    }
    return Stream.of(times).mapToDouble(Stopwatch::computeMedian).toArray();
  }

  static double computeMedian(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  /** Returns the peak resident set size of one run, from Linux's /proc, or NaN on other systems. */
  static double measurePeakMegabytes(ProcessBuilder command) {
    Process process = startProcess(command);
    double peak = Double.NaN;
    while (process.isAlive()) {
      try {
        Matcher line =
            PEAK_RSS_PATTERN.matcher(
                Files.readString(Path.of("/proc/" + process.pid() + "/status")));
        peak = line.find() ? Long.parseLong(line.group(1)) / 1024.0 : peak;
        Thread.sleep(2);
      } catch (IOException | InterruptedException e) {
        break;
      }
    }
    waitForSuccess(process, command);
    return peak;
  }

  private static Process startProcess(ProcessBuilder command) {
    try {
      return command
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.INHERIT)
          .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void waitForSuccess(Process process, ProcessBuilder command) {
    int exitCode = process.onExit().join().exitValue();
    if (exitCode != 0) {
      throw new IllegalStateException("exit code " + exitCode + " from " + command.command());
    }
  }
}
