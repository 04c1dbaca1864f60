package dev.nextup.plan;

import dev.nextup.plan.options.PlanKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The outcome of a plan.
 *
 * @param headline the conclusion in one sentence
 * @param remarks sentences that explain the conclusion
 * @param assumptions sentences by topic
 * @param numericAssumptions such as {@code runs} and {@code seed}
 */
public record PlanResult(
    PlanKind kind,
    String headline,
    List<String> remarks,
    List<ExperimentResult> rows,
    Optional<Goal> goal,
    Map<String, String> assumptions,
    Map<String, Number> numericAssumptions) {
  /** Returns the first of the smallest rows that meet the goal. */
  public Optional<ExperimentResult> findRecommended() {
    return goal.flatMap(target -> target.findSmallestRow(rows));
  }

  /** Returns true for every smallest row that meets the goal, so ties are all included. */
  public boolean isRecommended(ExperimentResult row) {
    return goal.filter(target -> target.isMetBy(row)).isPresent()
        && findRecommended().orElseThrow().getSize() == row.getSize();
  }
}
