package dev.nextup.conformance;

import dev.nextup.driver.EngineKind;
import dev.nextup.driver.SystemDriver;
import dev.nextup.rules.Rule;
import java.util.List;

/** One deliberate bug in an otherwise correct implementation. */
public interface SeededBug {
  /** The length of the shortest counterexample, and the rules that it may be attributed to. */
  record Minimum(int eventCount, List<Rule> rules) {}

  EngineKind getEngine();

  Minimum getMinimum();

  SystemDriver createDriver();
}
