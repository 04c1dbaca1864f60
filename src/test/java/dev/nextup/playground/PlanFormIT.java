package dev.nextup.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** End-to-end tests of the playground's plan form in Chromium. */
class PlanFormIT {
  @AutoClose private static final Playground PLAYGROUND = Playground.startOnPort(0);
  private static Chromium chromium;

  private Page page;

  /** Runs before each test, so that each is reported as skipped if Chromium is missing. */
  @BeforeEach
  void openForm() {
    if (chromium == null) {
      chromium = new Chromium();
    }
    chromium.errors.clear();
    page = chromium.openPage(PLAYGROUND.getUrl());
    page.locator("a[href='#plan']").click();
    assertThat(page.locator("#headline")).containsText("5 devices: 95%");
  }

  @AfterEach
  void assertNoBrowserErrors() {
    if (chromium != null) {
      assertEquals(List.of(), chromium.errors);
    }
  }

  @AfterAll
  static void closeBrowser() {
    if (chromium != null) {
      chromium.close();
    }
  }

  private void runPlan() {
    page.locator("#run-plan").click();
  }

  private void assertResultIsCurrent() {
    assertThat(page.locator("#save-plan")).isEnabled();
  }

  @ParameterizedTest
  @ValueSource(ints = {1280, 360})
  void rateHoursAndGoalYieldSizeAndReason(int viewportWidth) {
    page.setViewportSize(viewportWidth, 720);
    page.locator("#lab-requests").fill("6 a day");
    page.locator("#lab-open").fill("9:00 to 18:00 on weekdays");
    page.locator("#lab-goal").fill("95% under 4 hours");
    runPlan();
    assertThat(page.locator("#headline")).containsText("9 devices would with policy queue-paused");
    assertThat(page.locator("#headline")).isInViewport();
    assertThat(page.getByText("Offers lapse overnight")).isInViewport();
    assertEquals(viewportWidth, page.evaluate("document.documentElement.scrollWidth"));

    page.locator("[value=queue-paused]").check();
    runPlan();
    assertThat(page.locator("#headline")).containsText("9 devices (policy queue-paused)");
    assertThat(page.locator(".remarks")).containsText("Policy queue looks quicker only because");
  }

  @Test
  void formAcceptsItsPlaceholdersAndHelpExamples() {
    for (Locator field :
        page.locator("#plan-form [type=text]:enabled:not([placeholder=''])[placeholder]").all()) {
      field.fill(field.getAttribute("placeholder"));
    }
    page.locator("#lab-devices").fill("4 to 12");
    page.locator("#lab-answer").fill("8m on average");
    runPlan();
    assertResultIsCurrent();
    assertThat(page.locator("#command")).containsText("--open always --goal none");
    assertThat(page.locator(".rows tbody tr")).hasCount(9);
    assertThat(page.locator(".assumptions")).containsText("8m on average (exponential)");
  }

  @Test
  void validationErrorNamesAndMarksField() {
    Locator field = page.locator("#lab-loans");
    field.fill("8");
    field.press("Enter");
    assertThat(page.locator("#plan-problem"))
        .containsText("Loans last: expected a duration with a unit");
    assertThat(field).hasAttribute("aria-invalid", "true");

    field.fill("no limit");
    runPlan();
    assertThat(page.locator("#plan-problem")).containsText("Time in use must be a duration");
  }

  @Test
  void poolStartsWithUnlimitedQueueAndPersistsAcrossReload() throws IOException {
    page.getByLabel("Worker pool").first().check();
    assertThat(page.locator("#headline")).containsText("10 workers");
    assertThat(page.locator(".assumptions")).containsText("waiting jobs: unlimited");

    page.locator("#pool-workers").fill("11-13");
    page.reload();
    assertThat(page.locator("[data-metric=waitP95] .point")).hasCount(3);
    assertThat(page.locator("#command"))
        .containsText("--goal '95% under 5 minutes' --workers 11-13");
    Download download = page.waitForDownload(page.locator("#save-plan")::click);
    assertTrue(Files.readString(download.path()).contains("<h1>11 workers"));
  }

  @Test
  void editMarksResultStaleAndDisablesSaving() {
    assertResultIsCurrent();
    page.locator("#lab-requests").fill("9 a day");
    assertThat(page.locator("#plan-status")).containsText("The form has changed");
    assertThat(page.locator("#plan-output")).hasClass("stale");
    assertThat(page.locator("#save-plan")).isDisabled();
  }

  @Test
  void longPlanShowsProgressAndCanBeCancelled() {
    page.locator("#lab-devices").fill("5");
    page.locator("#any-runs").fill("10000");
    page.locator("#any-days").fill("10 years");
    runPlan();
    page.waitForCondition(
        () -> (Boolean) page.locator("#plan-progress").evaluate("bar => bar.value > 0"));
    var response =
        page.waitForResponse("**/api/cancel-plan?*", page.locator("#cancel-plan")::click);
    assertEquals("true", response.text());
    assertThat(page.locator("#plan-status")).hasText("The plan was cancelled.");
    assertThat(page.locator("#save-plan")).isDisabled();
  }
}
