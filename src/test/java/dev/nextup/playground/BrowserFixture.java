package dev.nextup.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.SelectOption;
import dev.nextup.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A playground server and a browser for each test class, and the actions that tests share. */
abstract class BrowserFixture {
  static Chromium chromium;
  static Process server;
  static String url;

  @TempDir Path directory;
  Page page;

  /** Runs before each test, so that each is reported as skipped if Chromium is missing. */
  @BeforeEach
  void startBrowserAndServer() throws IOException {
    if (chromium == null) {
      chromium = new Chromium();
      server = Program.buildNextupProcess("playground", "--port", "0", "--no-open").start();
      url = server.inputReader().readLine();
    }
    chromium.errors.clear();
  }

  @AfterEach
  void assertNoBrowserErrors() {
    if (chromium != null) {
      assertEquals(List.of(), chromium.errors);
    }
  }

  @AfterAll
  static void stopBrowserAndServer() {
    if (chromium != null) {
      server.destroy();
      chromium.close();
      chromium = null;
    }
  }

  void openPlayground() {
    page = chromium.openPage(url);
    assertThat(page.locator("#totals")).hasText("✓ 1 passed");
  }

  /** Runs nextup with {@code arguments} and {@code --html}, and opens the report. */
  void openReport(String... arguments) {
    Path report = directory.resolve("report.html");
    ProcessBuilder builder = Program.buildNextupProcess(arguments);
    builder.command().addAll(List.of("--html", report.toString()));
    Program.runProcess(builder);
    page = chromium.openPage(report.toUri().toString());
  }

  void replaceText(String text) {
    page.keyboard().press("ControlOrMeta+a");
    page.keyboard().type(text);
  }

  Locator getButton(String name) {
    return page.getByRole(
        AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  void assertLines(String... lines) {
    assertThat(page.locator(".CodeMirror-code .CodeMirror-line")).hasText(lines);
  }

  void selectDocument(String fileName) {
    page.locator("#documents").selectOption(new SelectOption().setLabel(fileName));
  }

  void assertDocuments(String... fileNames) {
    assertThat(page.locator("#documents option")).hasText(fileNames);
  }

  void createDocument(String text) {
    getButton("New").click();
    page.keyboard().insertText(text);
  }
}
