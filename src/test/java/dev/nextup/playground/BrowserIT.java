package dev.nextup.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** End-to-end tests of the packaged program's pages in Chromium. */
class BrowserIT extends BrowserFixture {
  private static final String EXAMPLE = "examples/phone-lab.scenario";

  @Test
  void documentsPersistAfterOpeningFilesAndExamples() throws IOException {
    openPlayground();
    replaceText("submit typed");
    for (String name : List.of("first", "second")) {
      Path file = Files.writeString(directory.resolve(name + ".scenario"), "submit " + name);
      page.waitForFileChooser(getButton("Open")::click).setFiles(file);
      assertLines("submit " + name);
    }
    getButton("Examples").click();
    getButton("phone-lab.scenario").click();
    page.reload();
    assertDocuments(
        "phone-lab.scenario (example)", "first.scenario", "phone-lab.scenario", "second.scenario");

    selectDocument("phone-lab.scenario");
    page.locator("#editor").click();
    page.keyboard().press("ControlOrMeta+z");
    assertLines("submit typed");
  }

  @Test
  void renameKeepsNamesUniqueAndDeleteRequiresConfirmation() {
    openPlayground();
    createDocument("submit a");
    createDocument("submit b");
    page.onceDialog(dialog -> dialog.accept("<b>.scenario"));
    getButton("Rename").click();
    selectDocument("untitled.scenario");
    page.onceDialog(dialog -> dialog.accept("<b>"));
    getButton("Rename").click();
    page.onceDialog(Dialog::dismiss);
    getButton("Delete").click();
    assertDocuments("<b>.scenario", "<b>-2.scenario");

    page.onceDialog(Dialog::accept);
    getButton("Delete").click();
    page.reload();
    assertDocuments("<b>.scenario");
    assertLines("submit b");
  }

  @Test
  void editOrDeleteInSecondTabPreservesFirstTabText() {
    openPlayground();
    createDocument("submit a");
    Page firstTab = page;
    Page secondTab = page.context().newPage();
    page = secondTab;
    page.navigate(url);
    assertLines("submit a");
    replaceText("submit b");

    page = firstTab;
    assertThat(page.locator("#document-status")).containsText("saved as untitled-2.scenario");
    page.reload();
    assertLines("submit a");

    page = secondTab;
    page.reload();
    assertLines("submit b");
    selectDocument("untitled-2.scenario");
    page.onceDialog(Dialog::accept);
    getButton("Delete").click();

    page = firstTab;
    assertThat(page.locator("#document-status")).containsText("Another tab deleted");
    page.reload();
    assertLines("submit a");
  }

  @Test
  void legacyDraftsAreMigratedOnce() {
    openPlayground();
    page.evaluate(
        """
        localStorage.clear();
        localStorage.draft = '{"name":"lab.scenario","text":"submit current"}';
        localStorage.earlier = '{"name":"lab.scenario","text":"submit earlier"}';
        """);
    page.reload();
    assertLines("submit current");
    page.reload();
    assertDocuments("lab.scenario", "lab-2.scenario");
    selectDocument("lab.scenario");
    assertLines("submit earlier");
  }

  @Test
  void failedStorageWriteShowsWarningAndKeepsDocumentInMemory() {
    openPlayground();
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('quota'); }; }");
    createDocument("submit a");
    assertThat(page.locator("#document-status")).containsText("storage is full");
    createDocument("submit b");
    selectDocument("untitled.scenario");
    assertLines("submit a");
  }

  @Test
  void enterInsertsNewlineWhileCompletionRequestIsPending() {
    openPlayground();
    createDocument("submit build2\nsubmit buil");
    assertThat(page.locator(".CodeMirror-hint")).hasText(new String[] {"build2"});
    page.route("**/api/complete*", route -> {});
    page.keyboard().type("d");
    page.keyboard().press("Enter");
    // CodeMirror renders an empty line as a zero-width space.
    assertLines("submit build2", "submit build", "\u200B");
  }

  @Test
  void enterAcceptsCandidateSelectedWithArrowKey() {
    openPlayground();
    createDocument("submit build2\ncancel b");
    assertThat(page.locator(".CodeMirror-hint")).hasText(new String[] {"build2"});
    page.keyboard().press("ArrowDown");
    page.keyboard().press("Enter");
    assertLines("submit build2", "cancel build2");
  }

  @Test
  void enterInsertsNewlineWhileMenuIsOpenWithoutSelection() {
    openPlayground();
    createDocument("submit build2\nsubmit build");
    assertThat(page.locator(".CodeMirror-hint")).hasText(new String[] {"build2"});
    page.keyboard().press("Enter");
    assertLines("submit build2", "submit build", "\u200B");
  }

  @Test
  void completionInsideWordReplacesWholeWord() {
    openPlayground();
    createDocument("reqest ana pixel ");
    page.keyboard().press("Home");
    for (int column = 0; column < "req".length(); column++) {
      page.keyboard().press("ArrowRight");
    }
    page.keyboard().press("Control+Space");
    assertThat(page.locator(".CodeMirror-hint")).hasText(new String[] {"request"});
    page.keyboard().press("Tab");
    assertLines("request ana pixel");
  }

  @Test
  void reportHeadingStartsWithErrorsOrEmptySelection() throws IOException {
    String invalid =
        Files.writeString(directory.resolve("invalid.feature"), "Feature: F\n@tag\n").toString();
    openReport("test", EXAMPLE, invalid);
    assertThat(page.locator("h1")).hasText("Errors in 1 file; 1 passed, 0 failed");
    openReport("test", EXAMPLE, "--tags", "@absent");
    assertThat(page.locator("h1")).hasText("No scenario matches, so nothing was checked");
    openReport("run", invalid);
    assertThat(page.locator("h1")).hasText("Errors in 1 file");
    assertThat(page.locator(".errors")).containsText("invalid.feature:");
  }

  @Test
  void editingUpdatesDiagnosticsAndStateAndPersistsAcrossReload() {
    openPlayground();
    replaceText("submit a\nsumbit b");
    assertThat(page.locator("#editor .diagnostic")).containsText("did you mean \"submit\"?");
    assertThat(page.locator(".plot .run")).hasCount(1);

    page.keyboard().press("Shift+Home");
    page.keyboard().type("submit b\ncomplete a");
    assertThat(page.locator(".plot .run")).hasCount(2);
    assertThat(page.locator("#editor .diagnostic")).hasCount(0);
    assertThat(page.locator(".token-job")).hasText(new String[] {"a", "b", "a"});
    assertThat(page.locator("#state dd")).hasText(new String[] {"b token 2", "none"});

    getButton("Previous step").click();
    assertThat(page.locator("#state dd")).hasText(new String[] {"a token 1", "b"});
    assertThat(page.locator("tr.current")).containsText("b waits, as number 1");
    getButton("Expect this state").click();
    assertThat(page.locator("#totals")).hasText("✓ 1 passed");

    page.reload();
    assertLines(
        "submit a", "submit b", "expect active: a token 1", "expect waiting: b", "complete a");
    assertThat(page.locator(".plot .passed")).hasCount(1);
  }

  @Test
  void completionAndTimelineAreKeyboardAccessible() {
    openPlayground();
    replaceText("submit build\ncanc");
    assertThat(page.locator(".CodeMirror-hint")).hasText(new String[] {"cancel"});
    page.keyboard().press("Tab");
    page.keyboard().type(" build");
    page.keyboard().press("Escape");
    assertThat(page.locator(".plot .cancelled")).hasCount(1);
    assertLines("submit build", "cancel build");

    Locator timeline = page.locator("[data-marks]:focus");
    for (int tabCount = 0; tabCount < 8 && timeline.count() == 0; tabCount++) {
      page.keyboard().press("Tab");
    }
    assertThat(page.locator(".tooltip")).containsText("A submitted job starts at once");
    page.keyboard().press("Enter");
    assertThat(page.locator("#state-title")).hasText("After line 1");
    page.keyboard().press("ArrowRight");
    assertThat(page.locator(".tooltip p").first()).hasText("Line 2: build is stopped");
  }

  @Test
  void openedFileIsEditableAndDownloadableAfterLoadingExample() throws IOException {
    openPlayground();
    String feature = "Feature: F\n  Scenario: <img src=x>\n    When job b is submitted";
    Path file =
        Files.writeString(
            directory.resolve("mine.feature"), "\uFEFF" + feature.replace("\n", "\r\n"));
    page.waitForFileChooser(getButton("Open")::click).setFiles(file);
    assertThat(page.locator("#scenario h2")).hasText("<img src=x>");

    getButton("Statements").click();
    getButton("job a is submitted").click();
    assertThat(page.locator(".plot .wait")).hasCount(1);

    getButton("Examples").click();
    getButton("phone-lab-night.scenario").click();
    page.locator("#scenarios button").first().click();
    assertThat(page.locator(".plot .lapse")).hasCount(3);
    Download svg = page.waitForDownload(getButton("Save timeline as SVG")::click);
    assertTrue(Files.readString(svg.path()).contains("<title>The night empties the queue"));

    selectDocument("mine.feature");
    Download download = page.waitForDownload(getButton("Download")::click);
    assertEquals("mine.feature", download.suggestedFilename());
    assertEquals(
        "\uFEFF" + (feature + "\n    And job a is submitted").replace("\n", "\r\n"),
        Files.readString(download.path()));
  }

  @Test
  void downloadPreservesMixedLineEndingsAroundEdit() throws IOException {
    openPlayground();
    Path file =
        Files.writeString(
            directory.resolve("mixed.scenario"), "submit a\r\nsubmit b\nsubmit c\r\n");
    page.waitForFileChooser(getButton("Open")::click).setFiles(file);
    assertLines("submit a", "submit b", "submit c", "\u200B");
    page.keyboard().press("ControlOrMeta+Home");
    page.keyboard().press("End");
    page.keyboard().insertText("2\nshow");
    page.reload();
    assertLines("submit a2", "show", "submit b", "submit c", "\u200B");
    Download download = page.waitForDownload(getButton("Download")::click);
    assertEquals("submit a2\r\nshow\r\nsubmit b\nsubmit c\r\n", Files.readString(download.path()));
  }

  @Test
  void droppedFileOpensAsNewDocument() {
    openPlayground();
    createDocument("submit draft");
    Object dataTransfer =
        page.evaluateHandle(
            """
            () => {
              const transfer = new DataTransfer();
              transfer.items.add(new File(["submit dropped"], "dropped.scenario"));
              return transfer;
            }
            """);
    page.dispatchEvent(".CodeMirror-scroll", "drop", Map.of("dataTransfer", dataTransfer));
    assertLines("submit dropped");
    selectDocument("untitled.scenario");
    assertLines("submit draft");
  }

  @Test
  void statePanelShowsEveryRaceOutcomeWithoutScrolling() {
    openPlayground();
    createDocument("stock pixel: dev1\nrace request ana pixel | request ben pixel");
    assertThat(page.locator("#state-title")).hasText("After line 2: 2 outcomes");
    assertThat(page.locator("#state dl").last())
        .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
  }

  @Test
  void connectionBannerNamesPortAndClosesAfterRestart() {
    openPlayground();
    page.route("**/*", route -> route.abort());
    createDocument("submit a\nexpect a is waiting");
    assertThat(page.locator("#error-banner"))
        .containsText("nextup playground --port " + URI.create(url).getPort());
    page.unroute("**/*");
    assertThat(page.locator("#error-banner")).isHidden();
    assertThat(page.locator("#totals")).hasText("✗ 1 failed");
    chromium.errors.removeIf(message -> message.contains("ERR_FAILED"));
  }

  @Test
  void reportErrorNamesScenarioAndMarksSourceRange() throws IOException {
    Path file =
        Files.writeString(
            directory.resolve("a.scenario"),
            "scenario Valid\nsubmit a\nscenario Misspelled\nstock pixel: dev1, dev2, dev3, dev4, dev5\nretire dev66");
    openReport("test", file.toString());
    page.setViewportSize(360, 700);
    assertThat(page.locator(".errors .muted")).containsText("a.scenario:5:8 Misspelled");
    assertThat(page.locator(".errors mark")).hasText("dev66");
    assertEquals(360, page.evaluate("document.documentElement.scrollWidth"));
  }

  @Test
  void reportShowsTooltipsAndFitsNarrowViewport() {
    openReport("run", EXAMPLE);
    page.locator(".plot .rejection").hover();
    assertThat(page.locator(".tooltip")).containsText("Only its holder can take an offer");

    Locator shortOfferLabel = page.locator(".on-offer").first();
    assertThat(shortOfferLabel).hasCSS("font-size", "12px");
    page.setViewportSize(360, 700);
    assertThat(shortOfferLabel).hasCSS("font-size", "0px");
    assertEquals(360, page.evaluate("document.documentElement.scrollWidth"));
  }
}
