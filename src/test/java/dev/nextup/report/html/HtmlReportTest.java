package dev.nextup.report.html;

import static dev.nextup.cli.InProcess.runNextup;
import static dev.nextup.cli.InProcess.runNextupWithInput;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import dev.nextup.rules.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
  private static final String MIXED_RESULTS =
      """
      scenario Passing
      submit a
      expect a is running
      scenario Failing
      submit a
      expect a is waiting
      scenario Idle
      submit a
      """;

  @TempDir Path directory;

  private Path getPagePath() {
    return directory.resolve("page.html");
  }

  private String renderPage(String command, String text) throws IOException {
    ProcessResult result =
        runNextupWithInput(text, command, "-", "--html", getPagePath().toString());
    assertThat(result).as("output and status").isEqualTo(runNextupWithInput(text, command, "-"));
    return Files.readString(getPagePath());
  }

  @Test
  void runReportRendersEveryScenarioWithoutExternalResources() throws IOException {
    assertThat(renderPage("run", MIXED_RESULTS))
        .containsSubsequence("Timeline of Passing", "Timeline of Failing", "Timeline of Idle")
        .doesNotContain("http:", "https:", "src=", "<link", "url(", "@import");
  }

  @Test
  void testReportOrdersTotalsFailuresAndCoverage() throws IOException {
    assertThat(renderPage("test", MIXED_RESULTS))
        .containsSubsequence(
            "<h1>1 passed, 2 failed</h1>",
            "stdin:4",
            "Line 6 does not hold",
            "a is running",
            "Timeline of Failing",
            "Timeline of Idle",
            "checks nothing: add an expectation",
            "2 of " + Rule.values().length + " exercised",
            "Passing")
        .doesNotContain("Timeline of Passing");
  }

  @Test
  void testReportListsSyntaxErrorsAndUnreadableFiles() throws IOException {
    ProcessResult test =
        runNextupWithInput(
            "sumbit a", "test", "-", "missing.scenario", "--html", getPagePath().toString());
    assertThat(test.exitCode()).isEqualTo(2);
    assertThat(getPagePath())
        .content()
        .contains(
            "<h1>Errors in 2 files; 0 passed, 1 failed</h1>",
            "stdin:1:1",
            "cannot read missing.scenario");
  }

  @Test
  void reportDoesNotOverwriteInputOrOtherReport() throws IOException {
    String input = Files.writeString(directory.resolve("notes.txt"), "submit a").toString();
    String link =
        Files.createSymbolicLink(directory.resolve("link.html"), Path.of(input)).toString();
    String page = getPagePath().toString();
    assertThat(runNextup("run", input, "--html", link).err()).contains("--html would overwrite");
    assertThat(runNextup("run", "--html", "a.scenario", input).err()).contains("wrong extension");
    assertThat(runNextup("test", input, "--junit", page, "--html", page).exitCode()).isEqualTo(2);
    assertThat(Path.of(input)).hasContent("submit a");
  }

  @Test
  void headingReportsErrorsAndEmptySelection() throws IOException {
    String page = getPagePath().toString();
    String invalid =
        Files.writeString(directory.resolve("a.feature"), "Feature: F\n@tag\n").toString();
    String passing = "submit a\nexpect a is running";

    runNextupWithInput(passing, "test", "-", invalid, "--html", page);
    assertHeading("Errors in 1 file; 1 passed, 0 failed");
    runNextupWithInput(passing, "run", "-", invalid, "--html", page);
    assertHeading("Errors in 1 file; 1 scenario in 2 files");
    runNextup("run", invalid, "--html", page);
    assertHeading("Errors in 1 file");
    runNextupWithInput(passing, "test", "-", "--tags", "@absent", "--html", page);
    assertHeading("No scenario matches, so nothing was checked");
  }

  private void assertHeading(String expected) {
    assertThat(getPagePath())
        .content()
        .contains("<h1>" + expected + "</h1>", "<title>" + expected + " · nextup</title>");
  }

  @Test
  void titlesAndNamesAreEscaped() throws IOException {
    String text =
        "scenario <img src=x> \" id=\"x\nsubmit \"<u>\"\nwhy \"<u>\"\nexpect waiting: \"<u>\"";
    for (String command : new String[] {"run", "test"}) {
      assertThat(renderPage(command, text))
          .contains("&lt;img src=x", "&lt;u&gt;")
          .doesNotContain("<u>", "<h2><img", "of <img src=x> \" id");
    }
  }

  @Test
  void timelineIsTruncatedAtEventLimitAndResultIsComplete() throws IOException {
    String eventsAtLimit = "cancel a\n".repeat(20_000);
    assertThat(TimelineSvg.of(eventsAtLimit).svg()).doesNotContain("truncated");
    runNextupWithInput(
        eventsAtLimit + "submit z\nexpect z is waiting",
        "test",
        "-",
        "--html",
        getPagePath().toString());
    assertThat(Files.readString(getPagePath()))
        .contains(
            "truncated at line 20001, at their limit of 20,000 events", "Line 20002 does not hold")
        .doesNotContain("data-line=\"20001\"");
  }
}
