package dev.nextup.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nextup.ProcessResult;
import dev.nextup.text.TerminalWriter;
import java.io.ByteArrayInputStream;
import java.io.StringWriter;
import java.util.List;

/** Runs a command line in the test JVM, which avoids process startup time. */
public final class InProcess {
  private InProcess() {}

  public static ProcessResult runNextup(String... arguments) {
    return runNextupWithInput("", arguments);
  }

  public static ProcessResult runNextupWithInput(String input, String... arguments) {
    var out = new StringWriter();
    var err = new StringWriter();
    var in = new ByteArrayInputStream(input.getBytes(UTF_8));
    var console =
        new Console(
            in,
            false,
            new TerminalWriter(out, false, false),
            new TerminalWriter(err, false, false));
    int exitCode = Main.runCommandLine(List.of(arguments), console);
    return new ProcessResult(exitCode, out.toString(), err.toString());
  }
}
