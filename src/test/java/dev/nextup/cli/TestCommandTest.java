package dev.nextup.cli;

import static dev.nextup.cli.InProcess.runNextup;
import static dev.nextup.cli.InProcess.runNextupWithInput;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestCommandTest {
  private static final String FEATURE =
      """
      @pool
      Feature: F
        Scenario: Starts at once
          When submit a
          Then job a is running

        @slow
        Scenario Outline: Token <n>
          When submit a
          Then expect active: a token <n>
          Examples:
            | n |
            | 1 |
            | 2 |
      """;

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "'' = 2 passed, 1 failed",
        ":3 = 1 passed, 0 failed",
        ":5 = 1 passed, 0 failed",
        ":8 = 1 passed, 1 failed",
        ":14 = 0 passed, 1 failed",
        ";--name;AT ONCE = 1 passed, 0 failed",
        ";--tags;@pool and not @slow = 1 passed, 0 failed",
        ";--tags;@slow;--name;token 1 = 1 passed, 0 failed"
      })
  void selectsScenariosByLineNameAndTag(String selection, String expectedSummary)
      throws IOException {
    Path file = Files.writeString(directory.resolve("a.feature"), FEATURE);

    assertThat(runNextup(("test;" + file + selection).split(";")).out())
        .endsWith(expectedSummary + "\n");
  }

  @Test
  void invalidFileDoesNotStopOtherFiles() throws IOException {
    Files.writeString(directory.resolve("a.feature"), "Not Gherkin");
    Files.writeString(directory.resolve("b.scenario"), "# only a comment");
    Files.writeString(directory.resolve("c.SCENARIO"), "submit a\nexpect accepted");
    Files.writeString(directory.resolve("._c.scenario"), "left by a file manager");

    ProcessResult result = runNextup("test", directory.toString(), directory + "/c.SCENARIO");

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.out()).isEqualTo("2 files could not be fully checked\n1 passed, 0 failed\n");
  }

  @Test
  void junitXmlCountsEveryStatusAndEscapesTitles() throws Exception {
    Files.writeString(directory.resolve("a.feature"), FEATURE);
    Files.writeString(
        directory.resolve("b.scenario"), "scenario <b> & \"q\" ]]> \u001b\uffff\nsumbit a");
    Files.writeString(directory.resolve("c.feature"), "Not Gherkin");
    Path report = directory.resolve("reports/junit.xml");

    runNextup("test", directory.toString(), "--junit", report.toString());

    var xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(report.toFile());
    var xpath = XPathFactory.newInstance().newXPath();
    assertThat(xpath.evaluate("concat(/*/@tests, ' ', /*/@failures, ' ', /*/@errors)", xml))
        .isEqualTo("5 1 2");
    assertThat(xpath.evaluate("//testcase[error]/@name", xml)).startsWith("<b> & \"q\" ]]> ");
    assertThat(xpath.evaluate("//failure", xml))
        .contains("actual:   the running jobs are a token 1");
  }

  @Test
  void junitNamesAreUniqueAndClassNamesFollowPaths() throws Exception {
    Path subdirectory = Files.createDirectory(directory.resolve("v1.2"));
    Files.writeString(subdirectory.resolve("a.feature"), FEATURE.replace("Token <n>", "Token"));
    Files.writeString(
        subdirectory.resolve("a.scenario"),
        "scenario Starts at once\nsubmit a\nexpect accepted\n".repeat(2));
    Path report = directory.resolve("junit.xml");

    runNextup("test", subdirectory.toString(), "--junit", report.toString());

    String xml = Files.readString(report);
    assertThat(
            Pattern.compile(
                    "<testcase name=\"(.*?)\" classname=\"[^.].*\\.v1_2\\.a\" time=\"\\d+\\.\\d{3}\">")
                .matcher(xml)
                .results()
                .map(match -> match.group(1)))
        .containsExactly(
            "Starts at once",
            "Token | 1 |",
            "Token | 2 |",
            "Starts at once #2",
            "Starts at once #3");
    assertThat(xml).contains("<failure type=\"failure\" message=");
  }

  @Test
  void htmlReportPrioritizesFailuresAndListsRemainingScenarios() throws IOException {
    Path report = directory.resolve("report.html");
    String text =
        "scenario Passes\nsubmit a\nexpect accepted\n".repeat(600)
            + "scenario Fails\nsubmit a\nexpect rejected";

    runNextupWithInput(text, "run", "-", "--html", report.toString());

    String page = Files.readString(report);
    assertThat(page.split("<article ", -1)).hasSize(500 + 1);
    assertThat(page).contains("<h2>Fails</h2>", "101 more scenarios", "<span>Passes</span>");
  }

  @Test
  void emptyPathIsAnErrorAndNotTheCurrentDirectory() {
    ProcessResult result = runNextup("test", "");

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("a path argument is empty");
  }

  @Test
  void unwritableReportIsAnErrorAndLeavesNoFile() throws IOException {
    Path file = Files.writeString(directory.resolve("a.scenario"), "submit a\nexpect accepted");

    ProcessResult result = runNextup("test", file.toString(), "--junit", file + "/report.xml");

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("cannot write", "not a directory");
    assertThat(directory.toFile().list()).containsExactly("a.scenario");
  }

  @Test
  void everyNameMustSelectAScenario() {
    ProcessResult result =
        runNextupWithInput(FEATURE, "test", "-", "--name", "at once", "--name", "missing");

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("--name \"missing\" matches no scenario");
    assertThat(
            runNextupWithInput(FEATURE, "test", "-", "--name", "at once", "--name", "token 1")
                .exitCode())
        .isZero();
  }

  @Test
  void tagExpressionAcceptsEscapedParentheses() {
    String feature = FEATURE.replace("@slow", "@size(2)");

    assertThat(runNextupWithInput(feature, "test", "-", "--tags", "not @size\\(2\\)").out())
        .isEqualTo("1 passed, 0 failed\n");
  }

  @Test
  void everyExamplePasses() {
    ProcessResult result = runNextup("test", "examples");

    assertThat(result.exitCode()).as(result.formatTranscript()).isZero();
  }
}
