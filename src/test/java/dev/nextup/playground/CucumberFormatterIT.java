package dev.nextup.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.nextup.CucumberReports;
import dev.nextup.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CucumberFormatterIT {
  @TempDir Path directory;

  @Test
  void htmlFormatterRendersFeatureAndScenarioFiles() throws IOException {
    Files.writeString(
        directory.resolve("a.feature"),
        "Feature: Starting\n  Scenario: At once\n    When submit a\n    Then job a is running\n");
    Files.writeString(
        directory.resolve("b.scenario"), "submit a\nscenario <b>Fails</b>\nexpect active: b\n");
    Path messages = directory.resolve("messages.ndjson");
    Path report = directory.resolve("report.html");
    Program.runProcess(
        Program.buildNextupProcess(
            "test", directory.toString(), "--messages", messages.toString()));

    CucumberReports.renderHtml(messages, report);

    try (var chromium = new Chromium()) {
      Locator body = chromium.openPage(report.toUri().toString()).locator("body");
      for (String text :
          List.of("1 passed", "1 failed", "a.feature", "<b>Fails</b>", "this does not hold")) {
        assertThat(body).containsText(text);
      }
    }
  }
}
