package dev.nextup.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nextup.io.BundledResources;
import dev.nextup.text.TerminalWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs the common subcommands once, discarding their output. The launcher stores the classes that
 * this loads in a class-data-sharing archive, which makes later starts faster.
 */
public final class CdsTrainingRun {
  private static final String FAILING_SCENARIO =
      "submit a\nrace cancel a | submit b\nexpect active: a\nwhy a\nshow\n";
  private static final String INVALID_SCENARIO = "sumbit a\nrequest ana\n";
  private static final String EVAL_CASES =
      """
      {"workers":1,"queueLimit":0,"events":[["submit","a",0]]}
      {"stock":[["d","m"]],"events":[["request",0,"p","m"],["claim",1,"p","m"]]}
      """;

  private CdsTrainingRun() {}

  /** Runs the training. {@code args} are paths to test, which need not exist. */
  public static void main(String[] args) throws IOException {
    var documents = new ArrayList<>(List.of(FAILING_SCENARIO, INVALID_SCENARIO));
    documents.addAll(BundledResources.readDirectory("examples").values());
    documents.addAll(BundledResources.readDirectory("features/language").values());
    for (String document : documents) {
      runCommand(document, "test", "-");
      runCommand(document, "run", "-");
    }
    Path page = Files.createTempFile("nextup", ".html");
    runCommand(FAILING_SCENARIO, "run", "-", "--html", page.toString());
    runCommand(FAILING_SCENARIO, "test", "-", "--html", page.toString());
    Files.delete(page);
    runCommand(FAILING_SCENARIO, "test", "-", "--junit", page.toString());
    Files.delete(page);
    runCommand(FAILING_SCENARIO, "repl");
    runCommand(FAILING_SCENARIO, "repl", "--format", "json");
    runCommand(EVAL_CASES, "eval");
    runCommand("", "rules", "H4");
    runCommand("", "plan", "pool", "--workers", "2", "--arrivals", "1/h", "--work", "1h");
    runCommand("", "plan", "lab", "--devices", "2", "--requests", "1/d", "--format", "json");
    runCommand(FAILING_SCENARIO, "fmt", "-");
    runCommand("", Stream.concat(Stream.of("test"), Stream.of(args)).toArray(String[]::new));
  }

  private static void runCommand(String input, String... args) {
    var nullWriter =
        new TerminalWriter(
            new OutputStreamWriter(OutputStream.nullOutputStream(), UTF_8), false, false);
    Main.runCommandLine(
        List.of(args),
        new Console(
            new ByteArrayInputStream(input.getBytes(UTF_8)), false, nullWriter, nullWriter));
  }
}
