package dev.nextup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the packaged program, or another command, as a subprocess in integration tests. */
public final class Program {
  public static final Path LAUNCHER = Path.of("bin/nextup").toAbsolutePath();

  private static final long PROCESS_TIMEOUT_SECONDS = 120;

  private Program() {}

  public static ProcessBuilder buildNextupProcess(String... arguments) {
    var command = new ArrayList<>(List.of(LAUNCHER.toString()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command);
  }

  /** Builds a shell command, in which {@code nextup} is the launcher. */
  public static ProcessBuilder buildShellProcess(String command) {
    var shell = new ProcessBuilder("sh", "-c", command);
    shell
        .environment()
        .merge("PATH", LAUNCHER.getParent().toString(), (path, bin) -> bin + ":" + path);
    return shell;
  }

  /** Skips the test if {@code command} is not on the PATH, or fails it under -Dtools=required. */
  public static void assumeInstalled(String command) {
    assumeAvailable(
        runProcess(buildShellProcess("command -v " + command)).exitCode() == 0, command);
  }

  public static void assumeAvailable(boolean isAvailable, String command) {
    String message = command + " is not on the PATH";
    assertTrue(isAvailable || !"required".equals(System.getProperty("tools")), message);
    assumeTrue(isAvailable, message);
  }

  public static ProcessResult runProcess(ProcessBuilder builder) {
    return runProcess(builder, "");
  }

  public static ProcessResult runProcess(ProcessBuilder builder, String input) {
    try {
      Path in = Files.writeString(Files.createTempFile("in", null), input);
      Path out = Files.createTempFile("out", null);
      Path err = Files.createTempFile("err", null);
      Process process =
          builder
              .redirectInput(in.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start();
      if (!process.waitFor(PROCESS_TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
        throw new AssertionError("process timed out: " + builder.command());
      }
      Files.delete(in);
      return new ProcessResult(process.exitValue(), readAndDelete(out), readAndDelete(err));
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private static String readAndDelete(Path file) throws IOException {
    String text = new String(Files.readAllBytes(file), UTF_8);
    Files.delete(file);
    return text;
  }
}
