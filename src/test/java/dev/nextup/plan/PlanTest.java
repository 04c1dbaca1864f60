package dev.nextup.plan;

import static dev.nextup.plan.PlanFixtures.createPlan;
import static dev.nextup.plan.PlanFixtures.getEstimate;
import static dev.nextup.plan.PlanFixtures.getValue;
import static dev.nextup.plan.PlanFixtures.replayLog;
import static dev.nextup.plan.PlanFixtures.runLab;
import static dev.nextup.plan.PlanFixtures.runPool;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.nextup.io.InvalidInputException;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.plan.options.PlanOptions;
import dev.nextup.plan.statistics.IntervalEstimate;
import dev.nextup.plan.statistics.Metric;
import dev.nextup.rules.Millis;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanTest {
  private static final String OFFICE_HOURS = "open 9:00 to 18:00 on weekdays";

  @Test
  void recommendationExcludesRowsAboveLossLimit() {
    PlanResult result =
        runPool("workers 1..10; queue 0,16; arrivals 50/h; work 8m; days 10; goal p95 < 5m");
    assertThat(result.findRecommended().orElseThrow().getLabels())
        .isEqualTo(Map.of(PlanOption.WORKERS, "10", PlanOption.QUEUE, "16"));
  }

  @Test
  void goalIsEvaluatedAtUpperBound() {
    String plan = "workers 8; arrivals 50/h; work 8m; days 5; runs 20";
    IntervalEstimate mean = getEstimate(runPool(plan).rows().getFirst(), Metric.WAIT_MEAN);
    long midpointSeconds = (long) ((mean.value() + mean.high()) / 2 * 60);
    assertThat(runPool(plan + "; goal mean < " + midpointSeconds + "s").findRecommended())
        .isEmpty();
    assertThat(
            runPool(plan + "; goal mean < " + (long) (mean.high() * 60 + 1) + "s")
                .findRecommended())
        .isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      pool | workers 6; arrivals 45/h; work 8m; days 2                       | Overloaded
      pool | workers 6; queue 100000; arrivals 50/h; work 8m; days 2         | Overloaded
      pool | workers 6; queue 16; arrivals 50/h; work 8m; days 2             | Steady
      pool | workers 6; arrivals 44.5/h; work 8m; days 2                     | TooShort
      pool | workers 500; arrivals 2/h; work fixed:10d; days 5               | TooShort
      pool | workers 5; arrivals 1/d; work 1m; days 2                        | InsufficientSamples
      lab  | devices 2; requests 6/d; answer fixed:0                         | Overloaded
      lab  | devices 2; requests 5.5/d; answer fixed:1h                      | Overloaded
      lab  | devices 2; requests 6/d; use 2h                                 | Steady
      lab  | devices 2; requests 7/d; policy first-click; scripted 95%       | Overloaded
      lab  | devices 2; requests 5/d; policy queue-paused; open 9am to 6pm   | Overloaded
      lab  | devices 2; requests 5/d; open 9am to 6pm                        | Steady
      lab  | devices 9; requests 9/d; use 9m; days 4; open 9am to 6pm on weekdays | TooShort
      """)
  void onlySteadyRowMeetsGoal(String kind, String options, String validity) {
    PlanResult result =
        createPlan(kind, "days 30; " + options + "; runs 20; goal p95 < 1000d, lost <= 100%")
            .computeResult(ratio -> {});
    assertThat(result.rows().getFirst().validity().getClass().getSimpleName()).isEqualTo(validity);
    assertThat(result.findRecommended().isPresent()).isEqualTo(validity.equals("Steady"));
  }

  @Test
  void requiredDaysMakeShortRunSteady() {
    String plan = "workers 2; arrivals 14/h; work 8m; days ";
    var tooShort =
        (ExperimentResult.Validity.TooShort) runPool(plan + 1).rows().getFirst().validity();
    assertThat(runPool(plan + tooShort.requiredDays()).rows().getFirst().isSteady()).isTrue();
  }

  @Test
  void singleRunHasNoIntervalAndMeetsNoGoal() {
    PlanResult result = runPool("workers 9; arrivals 5/h; work 8m; runs 1; goal p95 < 1h");
    assertThat(getEstimate(result.rows().getFirst(), Metric.WAIT_P95).hasInterval()).isFalse();
    assertThat(result.findRecommended()).isEmpty();
  }

  @Test
  void lossIntervalIsPositiveWithoutObservedLosses() {
    ExperimentResult row =
        runPool("workers 9; queue 5; arrivals 1/d; work 8m; days 10").rows().getFirst();
    assertThat(getValue(row, Metric.LOST)).isZero();
    assertThat(getEstimate(row, Metric.LOST).high())
        .isGreaterThan(3.0 / row.totals().arrivalCount());
  }

  @Test
  void onlyImpliedLossBoundExcludesNoShows() {
    String plan = "devices 8; requests 6/d; no-show 15%; goal p95 < 4h";
    assertThat(runLab(plan).findRecommended()).isPresent();
    assertThat(runLab(plan + ", lost < 2%").findRecommended()).isEmpty();
  }

  @Test
  void rowsShareArrivalsAndEachIsServedOrLost() {
    List<ExperimentResult> rows =
        runLab(
                "devices 1,5; requests 6/d; policy queue,queue-paused,first-click; no-show 10%; "
                    + OFFICE_HOURS)
            .rows();
    for (ExperimentResult row : rows) {
      assertThat(row.totals().arrivalCount()).isEqualTo(rows.getFirst().totals().arrivalCount());
      assertThat(
              row.totals().servedCount()
                  + Math.round(getValue(row, Metric.LOST) * row.totals().arrivalCount()))
          .isEqualTo(row.totals().arrivalCount());
    }
  }

  @Test
  void rowIsIndependentOfOtherRows() {
    String demand = "; arrivals 50/h; work 8m; days 3";
    assertThat(runPool("workers 8" + demand).rows().getFirst())
        .isEqualTo(runPool("workers 6..9" + demand).rows().get(2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"18/d", "2/h", "90/w", "1/30m", "2 per hour"})
  void ratesCountOpenTime(String rate) {
    ExperimentResult row =
        runLab("devices 30; requests " + rate + "; days 70; " + OFFICE_HOURS).rows().getFirst();
    assertThat((double) row.totals().arrivalCount()).isCloseTo(18 * 50 * 20, withinPercentage(2));
  }

  @Test
  void onlyFirstClickOvertakes() {
    List<ExperimentResult> rows =
        runLab("devices 3; requests 6/d; policy queue,first-click; scripted 20%").rows();
    assertThat(getValue(rows.getFirst(), Metric.OVERTAKEN)).isZero();
    assertThat(getValue(rows.getLast(), Metric.OVERTAKEN)).isGreaterThan(0.1);
  }

  /** The first loan, from 16:10 on a Friday, ends at 19:00. The second request is offered then. */
  @ParameterizedTest
  @CsvSource({"queue, 1, 10", "queue-paused, 2, 3850", "first-click, 2, 3850"})
  void onlyUnpausedOffersLapseWhileClosed(
      String policy, int expectedServedCount, double maxWaitMinutes) {
    String log = "requested,minutes\n2025-03-14 16:00,170\n2025-03-14 17:00,5\n";
    ExperimentResult row =
        replayLog("lab", log, "devices 1; answer fixed:10m; policy " + policy + "; " + OFFICE_HOURS)
            .rows()
            .getFirst();
    assertThat(row.totals().servedCount()).isEqualTo(expectedServedCount);
    assertThat(row.totals().maxWait() / Millis.MINUTE).isEqualTo(maxWaitMinutes);
  }

  @Test
  void completionPrecedesSimultaneousArrival() {
    ExperimentResult row =
        replayLog("pool", "arrival,duration\n0,0.1\n0.1,0.2\n0.3,1\n", "workers 1; queue 0; unit h")
            .rows()
            .getFirst();
    assertThat(row.totals().servedCount()).isEqualTo(3);
  }

  /** At the smaller sizes, the queue is long enough for arrivals to be deferred. */
  @ParameterizedTest
  @ValueSource(ints = {1, 3, 37, 70})
  void replayMatchesReferenceFifoQueue(int size) {
    var random = new SplittableRandom(size);
    var log = new StringBuilder("arrival (min),duration (min)\n");
    var freeTimes = new PriorityQueue<>(Collections.nCopies(size, 0));
    int[] waits = new int[3000];
    for (int job = 0, time = 0; job < waits.length; job++, time += random.nextInt(3)) {
      int duration = random.nextInt(80);
      int start = Math.max(time, freeTimes.remove());
      freeTimes.add(start + duration);
      waits[job] = start - time;
      log.append(time).append(',').append(duration).append('\n');
    }
    Arrays.sort(waits);
    for (PlanResult result :
        List.of(
            replayLog("pool", log.toString(), "workers " + size),
            replayLog("lab", log.toString(), "answer 0; devices " + size))) {
      ExperimentResult row = result.rows().getFirst();
      assertThat(getValue(row, Metric.WAIT_MEAN))
          .isCloseTo(Arrays.stream(waits).average().orElseThrow(), within(1e-6));
      assertThat(getValue(row, Metric.WAIT_P50)).isEqualTo(waits[1499]);
      assertThat(getValue(row, Metric.WAIT_P95)).isEqualTo(waits[2849]);
      assertThat(row.isOverloaded()).isEqualTo(size < 40);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "12, 59, 60, false",
    "200, 60, 3600, true",
    "200, 0, 3600, false",
    "200, 60, 60, false",
    "200, 60, 70, true"
  })
  void replayIsOverloadedOnlyIfBacklogPersists(
      int jobCount, int interarrivalSeconds, int durationSeconds, boolean expected) {
    String log =
        IntStream.range(0, jobCount)
            .mapToObj(job -> job * interarrivalSeconds + "," + durationSeconds)
            .collect(Collectors.joining("\n", "arrival,duration\n", ""));
    assertThat(replayLog("pool", log, "workers 1; unit s").rows().getFirst().isOverloaded())
        .isEqualTo(expected);
  }

  @Test
  void arrivalOnlyLogUsesGivenDurations() {
    String log = "requested\n2025-03-10 09:00\n2025-03-10 09:10\n";
    assertThat(
            getValue(
                replayLog("pool", log, "workers 1; work fixed:30m").rows().getFirst(),
                Metric.WAIT_MEAN))
        .isEqualTo(10);
    assertThat(
            getValue(
                replayLog("lab", log, "devices 1; answer 0; use fixed:1h").rows().getFirst(),
                Metric.WAIT_MEAN))
        .isEqualTo(25);
    IntervalEstimate mean =
        getEstimate(
            replayLog("pool", log, "workers 1; work 10m; runs 10000").rows().getFirst(),
            Metric.WAIT_MEAN);
    assertThat(5 / Math.E).isStrictlyBetween(mean.low(), mean.high());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"answer 8", "use 8", "offers 8", "loans 8", "answer fixed:8", "goal p95 < 8"})
  void formRequiresDurationUnit(String option) {
    Map<String, String> values = PlanFixtures.parseOptions("devices 3; requests 6/d; " + option);
    assertThatThrownBy(() -> Plan.of(PlanOptions.of("lab", values, true)))
        .hasMessageContaining("expected a duration with a unit, got \"8\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"9:00 to 5:00", "9:00-5:00 on weekdays"})
  void ambiguousOpeningHoursAreRejected(String hours) {
    assertThatThrownBy(() -> createPlan("lab", "devices 3; requests 6/d; open " + hours))
        .isInstanceOfSatisfying(
            InvalidInputException.class, e -> assertThat(e.getHint()).contains("17:00"));
  }

  @Test
  void assumptionsShowParsedValues() {
    assertThat(
            runLab("devices 3; requests 6/d; offers 90; loans 480; open 9am to 5pm")
                .assumptions()
                .values())
        .contains(
            "Duration of an offer: 1h30m.",
            "Duration of a loan: 8h.",
            "People request and claim from 09:00 to 17:00 every day. Loans run on clock time.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      lab  | answer 8m on average       | answer 8m
      lab  | answer exactly 8 minutes   | answer fixed:8m
      lab  | answer 5m to 15m           | answer 5-15m
      lab  | open always                | ''
      lab  | goal none                  | ''
      lab  | use the whole loan         | ''
      lab  | no-show none               | ''
      lab  | goal 95% under 4 hours     | goal p95 < 4h
      lab  | devices 4 to 6             | devices 4..6
      lab  | devices 4-6                | devices 4,5,6
      lab  | days 1 year                | days 365
      lab  | open 9am-5pm               | open 9:00 to 17:00
      lab  | open 9:00-18:00 on weekdays | open 9am to 6pm on weekdays
      lab  | use 3h; loans no limit     | use 3h; loans until-returned
      pool | queue no limit             | ''
      """)
  void formWordingEqualsCanonicalSyntax(String kind, String wording, String canonical) {
    String base =
        kind.equals("lab")
            ? "devices 4; requests 6 a day; runs 2; "
            : "workers 2; arrivals 5 an hour; work 8m; runs 2; ";
    assertThat(createPlan(kind, base + wording).computeResult(ratio -> {}))
        .isEqualTo(createPlan(kind, base + canonical).computeResult(ratio -> {}));
  }

  @Test
  void progressExceptionOrInterruptCancelsPlan() {
    Plan plan = createPlan("pool", "workers 8; arrivals 54/h; work 8m; days 60000");
    assertThatThrownBy(
            () ->
                plan.computeResult(
                    ratio -> {
                      throw new IllegalStateException("timeout");
                    }))
        .hasMessage("timeout");
    assertThatThrownBy(() -> plan.computeResult(ratio -> Thread.currentThread().interrupt()))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void planWithoutLogOpenerRejectsDemand() {
    assertThatThrownBy(() -> createPlan("pool", "workers 1; demand examples/plan/builds.csv"))
        .isInstanceOf(InvalidInputException.class);
  }
}
