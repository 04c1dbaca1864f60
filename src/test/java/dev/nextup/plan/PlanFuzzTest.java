package dev.nextup.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.Fuzz;
import dev.nextup.io.InvalidInputException;
import dev.nextup.plan.options.PlanOptions;
import dev.nextup.plan.report.PlanPage;
import dev.nextup.plan.report.PlanResultExporter;
import dev.nextup.plan.report.PlanResultPrinter;
import dev.nextup.text.TerminalWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Any log or option value yields a result or an {@link InvalidInputException}. */
class PlanFuzzTest {
  private static final int ITERATION_COUNT = Fuzz.scaleIterations(1500);
  private static final List<String> FRAGMENTS =
      List.of(
          ",",
          ";",
          "\t",
          "\n",
          "\r",
          "\"",
          " ",
          ".",
          "..",
          ":",
          "-",
          "+",
          "/",
          "%",
          "<",
          "0",
          "1",
          "13",
          "31",
          "999999999",
          "99999999999999999999",
          "e999",
          "E-9",
          "h",
          "ms",
          "w",
          "d",
          "pm",
          "T",
          "Z",
          "P",
          "Mar",
          " by ",
          "fixed:",
          "\0",
          "\uFEFF",
          "\u00A0",
          "٣",
          "😀",
          "NaN",
          "$1",
          "\\");
  private static final List<String> LOGS =
      List.of(
          "id,arrival,duration (min)\na,2025-03-04T09:05:00+01:00,10.5\nb,2025-03-04T09:06:00Z,1h30m\n",
          "Title\nDate;Start;End\n04.03.2025;9:05 am;1:00 pm\n13.03.2025;10:00;10:00:30,5\n",
          "created\tstarted\tfinished\n3/4/25 9:00\t3/4/25 9:10\t4 Mar 2025 10:00\n3/13/25\t3/13/25\t3/14/25\n",
          "Submit|Elapsed\nMon Mar 03 2025 09:00:00 GMT+0100 (CET)|1-02:00:00\n20250303T0905Z|00:20:00\n",
          "time_sec,length (mm:ss)\n\"1,000.5\",1:30\n2e3,PT5M\n20250304,0:01:00\n");
  private static final List<String> LOG_OPTIONS =
      List.of(
          "",
          "skip-bad-rows",
          "unit s; skip-bad-rows",
          "date-format yyyyMMdd",
          "date-format serial",
          "date-format dd/MM/yy; decimal comma",
          "arrival-column Date+Start; end-column Date+End");
  private static final String POOL =
      "workers 1..2; queue 0,3; arrivals 5/h; work 5m-15m; goal p95 < 5m, lost < 2%; days 1; runs 2; seed 7";
  private static final String LAB =
      "devices 2; requests 6/d; policy queue-paused,first-click; answer 25m; use fixed:3h; offers 1h; loans 8h; no-show 15%; scripted 20%; open 22:00 to 6:00 on weekdays; days 9; runs 2";

  private final Fuzz fuzz = new Fuzz();
  private int acceptedCount;

  @Test
  void mutatedLogsYieldResultOrInputError() {
    for (int i = 0; i < ITERATION_COUNT; i++) {
      String log = fuzz.mutateText(fuzz.pickOne(LOGS), FRAGMENTS);
      String options = "workers 1; " + fuzz.pickOne(LOG_OPTIONS);
      assertResultOrError(log + options, () -> PlanFixtures.createReplay("pool", log, options));
    }
    assertThat(acceptedCount)
        .isBetween(ITERATION_COUNT / 20, ITERATION_COUNT - ITERATION_COUNT / 20);
  }

  @Test
  void mutatedOptionsYieldResultOrInputError() {
    for (int i = 0; i < ITERATION_COUNT; i++) {
      boolean isPool = fuzz.nextInt(3) > 0;
      Map<String, String> options = PlanFixtures.parseOptions(isPool ? POOL : LAB);
      options.compute(
          fuzz.pickOne(List.copyOf(options.keySet())),
          (name, value) -> fuzz.mutateText(value, FRAGMENTS));
      assertResultOrError(
          options.toString(),
          () -> Plan.of(PlanOptions.of(isPool ? "pool" : "lab", options, false)));
    }
    assertThat(acceptedCount).isBetween(ITERATION_COUNT / 50, ITERATION_COUNT / 2);
  }

  private void assertResultOrError(String input, Supplier<Plan> planFactory) {
    try {
      Plan plan = planFactory.get();
      if (plan.expectedArrivalCount < 20_000) {
        assertValidResult(plan.computeResult(ratio -> {}));
        acceptedCount++;
      }
    } catch (InvalidInputException e) {
      assertThat(e.getProblem()).as(input).isNotBlank();
    } catch (RuntimeException | AssertionError e) {
      throw new AssertionError(input, e);
    }
  }

  private static void assertValidResult(PlanResult result) {
    for (ExperimentResult row : result.rows()) {
      assertThat(row.estimates().values())
          .allSatisfy(estimate -> assertThat(estimate.value()).isFinite().isNotNegative());
    }
    assertThat(TerminalWriter.captureOutput(out -> PlanResultPrinter.printText(result, out)))
        .contains("Assumptions");
    assertThat(new PlanPage(result).renderFragment()).contains("<svg").doesNotContain("=\"NaN");
    assertThat(TerminalWriter.captureOutput(out -> PlanResultExporter.printJson(result, out)))
        .hasLineCount(1);
    assertThat(TerminalWriter.captureOutput(out -> PlanResultExporter.printCsv(result, out)))
        .hasLineCount(result.rows().size() + 1);
  }
}
