package dev.nextup;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.cli.InProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Executes the examples in the documentation. On each page, in order: a block marked {@code
 * file=NAME} is written to that file, a scenario or gherkin block must pass, a java block must
 * compile and print its "// prints" comments, and a console block's commands must print what
 * follows them ("..." is any lines).
 */
class DocsIT {
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^```(\\w*)(?: file=(\\S+))?\\n(.*?)^```$");
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:|#)([^)#]+)[^)]*\\)");
  private static final String END_OF_OUTPUT = "\u0001";

  @TempDir Path directory;

  static Stream<Path> listPages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(
          Stream.of(Path.of("README.md")),
          docs.filter(page -> page.toString().endsWith(".md")).sorted())
          .toList()
          .stream();
    }
  }

  @ParameterizedTest
  @MethodSource("listPages")
  void examplesPassAndLinksResolve(Path page) throws IOException {
    for (String linkName : List.of("bin", "examples", "features")) {
      Files.createSymbolicLink(directory.resolve(linkName), Path.of(linkName).toAbsolutePath());
    }
    String text = Files.readString(page);
    LINK.matcher(text)
        .results()
        .forEach(link -> assertThat(page.resolveSibling(link.group(1))).exists());
    for (Matcher block = BLOCK.matcher(text); block.find(); ) {
      String body = block.group(3);
      if (block.group(2) != null) {
        Files.writeString(directory.resolve(block.group(2)), body);
      } else if (List.of("scenario", "gherkin").contains(block.group(1))) {
        ProcessResult run = InProcess.runNextupWithInput(body, "run", "-");
        assertThat(run.exitCode()).as(run.formatTranscript()).isZero();
      } else if (block.group(1).equals("console")) {
        Stream.of("node", "python3")
            .filter(tool -> body.contains(tool + " "))
            .forEach(Program::assumeInstalled);
        assertTranscriptMatches(body);
      } else if (block.group(1).equals("java") && body.contains("// prints ")) {
        assertSnippetPrintsComments(body);
      }
    }
  }

  private void assertTranscriptMatches(String transcript) {
    List<String> exchanges = Stream.of(transcript.split("(?m)^\\$ ")).skip(1).toList();
    Pattern commandPattern = Pattern.compile("(?s).*?(?<!\\\\)\\n");
    var script = new StringBuilder("exec 2>&1\n");
    var expected = new ArrayList<String>();
    for (String exchange : exchanges) {
      String command = commandPattern.matcher(exchange).results().findFirst().orElseThrow().group();
      script
          .append(command)
          .append("status=$?; printf '")
          .append(END_OF_OUTPUT)
          .append("'; (exit $status)\n");
      expected.add(exchange.substring(command.length()));
    }
    String[] outputs =
        Program.runProcess(
                Program.buildShellProcess(script.toString()).directory(directory.toFile()))
            .out()
            .split(END_OF_OUTPUT, -1);
    for (int i = 0; i < exchanges.size(); i++) {
      String pattern =
          expected
              .get(i)
              .lines()
              .map(line -> line.equals("...") ? "(?s:.*?)" : Pattern.quote(line + "\n"))
              .collect(joining());
      if (!outputs[i].matches(pattern)) {
        assertThat(outputs[i])
            .as(exchanges.get(i).lines().findFirst().orElseThrow())
            .isEqualTo(expected.get(i));
      }
    }
  }

  private void assertSnippetPrintsComments(String snippet) throws IOException {
    Map<Boolean, String> parts =
        snippet
            .lines()
            .collect(Collectors.partitioningBy(line -> line.startsWith("import "), joining("\n")));
    String source =
        parts.get(true)
            + "\nclass Snippet { public static void main(String[] args) {\n"
            + parts.get(false)
            + "\n}}";
    Path file = Files.writeString(directory.resolve("Snippet.java"), source);
    String jar = Path.of("target/nextup.jar").toAbsolutePath().toString();
    String expectedOutput =
        snippet
            .lines()
            .filter(line -> line.contains("// prints "))
            .map(line -> line.split("// prints ")[1] + "\n")
            .collect(joining());

    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null, null, null, "-proc:none", "--release", "21", "-cp", jar, file.toString()))
        .isZero();
    assertThat(
            Program.runProcess(new ProcessBuilder("java", "-cp", jar + ":" + directory, "Snippet")))
        .isEqualTo(new ProcessResult(0, expectedOutput, ""));
  }
}
