package dev.nextup.formatter;

import static dev.nextup.cli.InProcess.runNextup;
import static dev.nextup.cli.InProcess.runNextupWithInput;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import dev.nextup.io.BundledResources;
import dev.nextup.loader.ScenarioLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FmtCommandTest {
  private static final String FORMATTED_FEATURE =
      """
      # language: en
      @lab @slow
      Feature: Lab
        A description,
          - with an   indented list.

        # About the rule.
        @H1
        Rule: Offers

          Background:
            Given the stock is:
              | device | model |
              # Inside a table.
              | 設計   | a\\|b  |

          Scenario Outline: Two  spaces
            When this script runs:
              \"""
              submit "a  b"  # two  spaces
              race submit c | submit d at 9:30
              \"""
            # Above a step.
            Then the running jobs are <the job>, x

            Examples: Names
              | the job |
              | "a  b"  |
      """;

  @TempDir Path directory;

  private static String formatText(String text) {
    ProcessResult result = runNextupWithInput(text, "fmt", "-");
    assertThat(result.exitCode()).as(result.formatTranscript()).isZero();
    return result.out();
  }

  @Test
  void featureIsIndentedAlignedAndSpaced() {
    String input =
        """

        # language: en
          @lab   @slow
         Feature:Lab\t
        A description,
          - with an   indented list.
        # About the rule.
        @H1
        Rule:   Offers
        Background:
        Given\tthe  stock is :
        |device|model|
        # Inside a table.
        |   設計|a\\|b|



        Scenario Outline: Two  spaces
        When this script runs:
        \"""
            submit   "a  b"  # two  spaces
        race submit c|submit d at  9:30
        \"""
        # Above a step.
        Then the running jobs are <the job> ,x
        Examples: Names
        |the job|
        |"a  b"|

        """;
    assertThat(formatText(input)).isEqualTo(FORMATTED_FEATURE);
    assertThat(formatText(FORMATTED_FEATURE)).isEqualTo(FORMATTED_FEATURE);
  }

  @Test
  void byteOrderMarkAndLineEndingsArePreserved() {
    assertThat(formatText("\uFEFF stock  pixel:dev1,dev2\r\n# note\nscenario  A\r\n  show"))
        .isEqualTo("\uFEFFstock pixel: dev1, dev2\r\n\r\n# note\nscenario A\r\nshow\r\n");
  }

  @Test
  void sentenceSpacingIsNormalizedAndUnknownSentenceIsRejected() throws IOException {
    Files.writeString(
        directory.resolve("nextup.phrases"),
        "phrase {person} grabs {model} => request {person} {model}");
    Path file =
        Files.writeString(
            directory.resolve("a.scenario"),
            "Given  the lab has 2 pixels\nAna ,Ben and Cho  request a pixel at 9:30.\nDee  grabs pixel");
    assertThat(runNextup("fmt", file.toString()).exitCode()).isZero();
    assertThat(file)
        .hasContent(
            "Given the lab has 2 pixels\nAna, Ben and Cho request a pixel at 9:30.\nDee grabs pixel");
    assertThat(runNextupWithInput("Dee  grabs pixel", "fmt", "-").exitCode()).isEqualTo(2);
  }

  @Test
  void randomWhitespaceIsRemovedFromBundledFiles() {
    var random = new SplittableRandom(15);
    var texts = new TreeMap<>(BundledResources.readDirectory("features"));
    texts.putAll(BundledResources.readDirectory("examples"));
    Pattern stepOrRow = Pattern.compile("(?m)^ *(?:(Given|When|Then|And) |(?=\\|))");
    texts.forEach(
        (file, text) -> {
          String expected = formatText(text);
          assertThat(expected.replaceAll("\\s", "")).as(file).isEqualTo(text.replaceAll("\\s", ""));
          assertThat(formatText(expected)).as(file).isEqualTo(expected);
          String input =
              stepOrRow
                  .matcher(expected)
                  .replaceAll(
                      match ->
                          "\t".repeat(random.nextInt(3))
                              + match.group()
                              + " ".repeat(random.nextInt(3)));
          assertThat(formatText(input)).as(file).isEqualTo(expected);
        });
  }

  @Test
  void checkReportsWithoutWritingAndFmtRewrites() throws IOException {
    Path file = Files.writeString(directory.resolve("a.scenario"), "submit  a");
    assertThat(runNextup("fmt", "--check", directory.toString()))
        .isEqualTo(new ProcessResult(1, "not formatted: " + file + "\n", ""));
    assertThat(file).content().isEqualTo("submit  a");
    assertThat(runNextup("fmt", directory.toString()))
        .isEqualTo(new ProcessResult(0, "formatted " + file + "\n", ""));
    assertThat(file).content().isEqualTo("submit a\n");
    assertThat(runNextup("fmt", "--check", directory.toString()))
        .isEqualTo(new ProcessResult(0, "", ""));
  }

  @Test
  void invalidFilesAreLeftUnchangedAndOthersAreFormatted() throws IOException {
    byte[] latin1 = "submit  a # café".getBytes(ISO_8859_1);
    Path undecodable = Files.write(directory.resolve("a.scenario"), latin1);
    Path invalid =
        Files.writeString(directory.resolve("b.feature"), "Feature: F\nScenario: S\nWhen sumbit a");
    Path valid = Files.writeString(directory.resolve("c.scenario"), "submit  a");
    ProcessResult result = runNextup("fmt", directory.toString(), "missing.feature");
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err())
        .contains("not valid UTF-8", "b.feature:3:6", "cannot read missing.feature");
    assertThat(undecodable).hasBinaryContent(latin1);
    assertThat(invalid).content().isEqualTo("Feature: F\nScenario: S\nWhen sumbit a");
    assertThat(valid).content().isEqualTo("submit a\n");
  }

  @Test
  void formattingThatChangesSemanticsIsRejected() {
    SourceFormatter.Result result =
        SourceFormatter.formatText(
            "submit  a", text -> ScenarioLoader.parseDocument("a", text.replace("t a", "t b")));
    assertThat(((SourceFormatter.Rejected) result).diagnostics())
        .singleElement()
        .matches(error -> error.range().line() == 1);
  }
}
