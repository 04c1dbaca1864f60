package dev.nextup.report.html;

import dev.nextup.interpreter.ScenarioResult;

/** The icon, text and CSS class that display a scenario's status. */
public record Badge(String cssClass, String icon, String text) {
  public static Badge of(ScenarioResult.Status status) {
    return switch (status) {
      case PASSED -> new Badge("success", "✓", "passed");
      case FAILED -> new Badge("error", "✗", "failed");
      case NO_EXPECTATION -> new Badge("error", "✗", "checks nothing");
      case UNSUPPORTED -> new Badge("warning", "?", "unsupported");
      case INVALID -> new Badge("warning", "!", "has an error");
    };
  }

  public Badge withText(String newText) {
    return new Badge(cssClass, icon, newText);
  }
}
