package dev.nextup.playground;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.nextup.Program;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The system's Chromium. Without one, tests are skipped, or fail under -Dtools=required. */
final class Chromium implements AutoCloseable {
  private static final int ASSERTION_TIMEOUT_MILLIS = 30_000;

  /** Console messages, uncaught errors and requests outside the page's URL. */
  final List<String> errors = new ArrayList<>();

  private final Playwright playwright;
  private final Browser browser;

  Chromium() {
    Optional<Path> executable = findExecutable();
    Program.assumeAvailable(executable.isPresent(), "chromium");
    var environment = Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1");
    playwright = Playwright.create(new Playwright.CreateOptions().setEnv(environment));
    browser = playwright.chromium().launch(new LaunchOptions().setExecutablePath(executable.get()));
    PlaywrightAssertions.setDefaultAssertionTimeout(ASSERTION_TIMEOUT_MILLIS);
  }

  private static Optional<Path> findExecutable() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(
            directory ->
                Stream.of(Path.of(directory, "chromium"), Path.of(directory, "chromium-browser")))
        .filter(Files::isExecutable)
        .findFirst();
  }

  /** Opens {@code url} in a new browser context, with empty storage. */
  Page openPage(String url) {
    browser.contexts().forEach(context -> context.close());
    Page page = browser.newContext().newPage();
    page.onConsoleMessage(message -> errors.add(message.text()));
    page.onPageError(errors::add);
    page.onRequest(
        request -> {
          if (!request.url().startsWith(url)) {
            errors.add("unexpected request: " + request.url());
          }
        });
    page.navigate(url);
    return page;
  }

  @Override
  public void close() {
    playwright.close();
  }
}
