package dev.nextup.cucumber;

import dev.nextup.driver.StateView;

/** Gives user-defined steps and hooks access to the scenario that is running on their thread. */
public final class Nextup {
  static final ThreadLocal<GlueScenario> CURRENT = new ThreadLocal<>();

  private Nextup() {}

  /**
   * Executes {@code lines} as in a .scenario file: statements, phrases or sentences.
   *
   * @throws AssertionError if a line is invalid, or is an expectation that fails
   */
  public static void run(String lines) {
    getScenario().executeLines(lines);
  }

  /** Returns a live view of the engines' state. A race is applied in source order. */
  public static StateView getState() {
    return getScenario().getState();
  }

  static GlueScenario getScenario() {
    GlueScenario scenario = CURRENT.get();
    if (scenario == null) {
      throw new IllegalStateException(
          "no scenario is running on this thread; add dev.nextup.cucumber to the glue");
    }
    return scenario;
  }
}
