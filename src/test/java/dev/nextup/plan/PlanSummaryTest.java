package dev.nextup.plan;

import static dev.nextup.plan.PlanFixtures.replayLog;
import static dev.nextup.plan.PlanFixtures.runLab;
import static dev.nextup.plan.PlanFixtures.runPool;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The size search, the added runs, and the sentences that explain a result. */
class PlanSummaryTest {
  private static final String OFFICE_LAB = "requests 6/d; open 9:00 to 18:00 on weekdays; ";

  private static int getRecommendedSize(PlanResult result) {
    return result.findRecommended().orElseThrow().getSize();
  }

  private static String joinRemarks(PlanResult result) {
    return String.join(" ", result.remarks());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "goal p95 < 5m",
        "goal mean < 1s",
        "queue 0; goal lost < 5%",
        "queue 0; goal lost < 60%"
      })
  void searchAgreesWithExhaustiveRange(String goal) {
    String options = "arrivals 50/h; work 8m; days 5; runs 10; " + goal;
    assertThat(getRecommendedSize(runPool(options)))
        .isEqualTo(getRecommendedSize(runPool("workers 1..20; " + options)));
  }

  @Test
  void searchReportsSizeOfEachVariant() {
    assertThat(runPool("arrivals 5/h,50/h; work 8m; goal p95 < 5m").remarks())
        .contains("With arrivals 5/h: 3 workers.", "With arrivals 50/h: 10 workers.");
  }

  @Test
  void searchAppliesToReplay() {
    assertThat(
            getRecommendedSize(
                replayLog("pool", "arrival,minutes\n" + "9:00,10\n".repeat(7), "goal p95 <= 0")))
        .isEqualTo(7);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void addedRunsMakeRecommendationIndependentOfSeed(int seed) {
    PlanResult result = runLab(OFFICE_LAB + "policy queue-paused; goal p95 < 4h; seed " + seed);
    assertThat(getRecommendedSize(result)).isEqualTo(9);
    assertThat(joinRemarks(result))
        .containsPattern("With 8 devices, [56]\\.?\\d?% wait longer than 4h.*wait overnight")
        .contains(
            "The choice is settled after " + result.numericAssumptions().get("runs") + " runs.");
  }

  @Test
  void explicitRunCountIsNotIncreased() {
    PlanResult result = runLab(OFFICE_LAB + "policy queue-paused; goal p95 < 4h; runs 20");
    assertThat(result.numericAssumptions()).containsEntry("runs", 20);
    assertThat(joinRemarks(result))
        .contains("After 20 runs, a size is still too close to call (as set)");
  }

  /** The exact mean wait of this M/M/1 queue is the goal's limit. */
  @Test
  void undecidableGoalStopsAtBudget() {
    assertThat(joinRemarks(runPool("workers 1,2; arrivals 30/h; work 1m; goal mean < 1m")))
        .contains("still too close to call (the budget is 5,000,000 arrivals");
  }

  @Test
  void shortRunsAreLengthenedUnlessDaysAreExplicit() {
    String options = "workers 30; arrivals 2/d; work 5d; goal mean < 1h";
    assertThat(runPool(options).findRecommended()).isPresent();
    assertThat(runPool(options + "; days 30").findRecommended()).isEmpty();
  }

  @Test
  void unmetGoalSuggestsLargerSize() {
    PlanResult result = runPool("workers 5..7; arrivals 50/h; work 8m; goal p95 < 5m");
    assertThat(result.headline()).isEqualTo("No row here meets the goal, but 10 workers would.");
    assertThat(result.findRecommended()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "devices 4..12; "})
  void overnightLapsesSuggestPausedOffers(String sizes) {
    PlanResult result = runLab(sizes + OFFICE_LAB + "goal p95 < 4h");
    assertThat(result.headline()).endsWith("but 9 devices would with policy queue-paused.");
    assertThat(joinRemarks(result)).contains("Offers lapse overnight");
  }

  @Test
  void slowResponsesSuggestLongerOffers() {
    assertThat(runLab("requests 6/d; answer 1h; goal p95 < 6h").headline())
        .endsWith("would with offers 8h.");
  }

  @Test
  void comparisonListsImprovedAndDegradedGroups() {
    assertThat(
            joinRemarks(
                runLab(
                    "devices 3; requests 7/d; days 365; policy queue,first-click; scripted 20%")))
        .containsPattern(
            "from queue to first-click helps .*people with scripts .*; it hurts .*being overtaken")
        .doesNotContain("looks quicker");
  }

  @Test
  void comparisonReportsWaitsBiasedByLosses() {
    assertThat(joinRemarks(runLab(OFFICE_LAB + "devices 4; policy queue-paused,queue")))
        .containsPattern("Policy queue looks quicker only because it loses 3\\d%");
  }

  @Test
  void tieRecommendsNoPolicy() {
    PlanResult result = runLab("requests 6/d; policy queue,queue-paused; goal p95 < 2h");
    assertThat(result.headline())
        .isEqualTo("The goal is met by 5 devices under more than one policy.");
    assertThat(joinRemarks(result)).contains("neither is recommended");
    assertThat(result.rows()).filteredOn(result::isRecommended).hasSize(2);
  }

  @Test
  void headlineWithoutGoalRecommendsNothing() {
    assertThat(runPool("workers 1..3; arrivals 5/h; work 8m").headline())
        .isEqualTo("There is no goal, so no size is recommended.");
    assertThat(runPool("workers 1; arrivals 5/h; work 8m").headline())
        .startsWith("With 1 worker, 95% wait");
  }
}
