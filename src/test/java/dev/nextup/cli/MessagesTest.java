package dev.nextup.cli;

import static dev.nextup.cli.InProcess.runNextup;
import static dev.nextup.cli.InProcess.runNextupWithInput;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.Golden;
import dev.nextup.ProcessResult;
import dev.nextup.cli.command.Subcommands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares the output for each input under src/test/golden/messages with its .txt file. */
class MessagesTest {
  private static final Path DIRECTORY = Golden.DIRECTORY.resolve("messages");

  static List<String> listInputs() throws IOException {
    try (Stream<Path> files = Files.walk(DIRECTORY)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> DIRECTORY.relativize(file).toString())
          .filter(name -> !name.endsWith(".txt"))
          .sorted()
          .toList();
    }
  }

  /** An input's directory names its command: run, test, repl, or run-json for --format json. */
  @ParameterizedTest
  @MethodSource("listInputs")
  void outputMatchesGoldenFile(String name) throws IOException {
    Path input = DIRECTORY.resolve(name);
    var args =
        new ArrayList<>(
            List.of(
                input.getParent().getFileName().toString().replace("-", " --format ").split(" ")));
    if (!name.startsWith("repl")) {
      args.add(input.toString());
    }
    ProcessResult result = runNextupWithInput(Files.readString(input), args.toArray(String[]::new));
    Golden.assertMatches(
        "messages/" + name + ".txt",
        result.formatTranscript().replace(input.getParent() + "/", ""));
  }

  @Test
  void usageErrorsMatchGoldenFile() {
    var transcript = new StringBuilder();
    for (String commandLine :
        List.of(
            "rnu",
            "lab.scenario",
            "run",
            "run missing.scenario",
            "run - --format xml",
            "conform pool --against ./adapter --junit adapter",
            "conform pool --against ./adapter --junit output --save output",
            "test input.txt --junit input.txt",
            "test examples --junit pom.xml",
            "run - --fromat json",
            "run - --format",
            "test grammar",
            "test examples --name nothing",
            "test examples --tags @nothing",
            "test examples --tags slow",
            "test examples --coverage=yes",
            "test examples/deli.scenario:1",
            "test --junit examples/deli.scenario examples",
            "repl extra",
            "rules P99",
            "completion csh",
            "test -")) {
      transcript
          .append("$ nextup ")
          .append(commandLine)
          .append('\n')
          .append(runNextup(commandLine.split(" ")).formatTranscript());
    }
    Golden.assertMatches("usage.txt", transcript.toString());
  }

  static List<String> listCommands() {
    return Subcommands.NAMES;
  }

  @ParameterizedTest
  @MethodSource("listCommands")
  void helpIncludesAnExampleForEveryCommand(String command) {
    ProcessResult help = runNextup(command, "--help");

    assertThat(help).isEqualTo(runNextup("help", command));
    assertThat(help.out().split("Examples?:\n")[1]).contains("nextup " + command);
    assertThat(runNextup("--help").out()).contains("  " + command + " ");
  }
}
