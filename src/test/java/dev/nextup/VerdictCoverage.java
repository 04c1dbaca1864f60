package dev.nextup;

import dev.nextup.rules.Rule;
import dev.nextup.rules.Verdict;
import java.util.Set;
import java.util.function.Predicate;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsCollector;

/** Fails a property whose tries never produce one of an engine's verdicts. */
public final class VerdictCoverage {
  private VerdictCoverage() {}

  /**
   * Records one try's {@code verdicts}. Every verdict of a rule in {@code isInScope} must occur.
   */
  public static void recordVerdicts(Set<Verdict> verdicts, Predicate<Rule> isInScope) {
    StatisticsCollector collector = Statistics.label("verdicts");
    verdicts.forEach(collector::collect);
    collector.coverage(
        coverage -> {
          for (Verdict verdict : Verdict.values()) {
            if (isInScope.test(verdict.rule())) {
              coverage.check(verdict).count(count -> count > 0);
            }
          }
        });
  }
}
