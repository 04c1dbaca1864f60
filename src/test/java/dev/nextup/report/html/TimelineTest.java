package dev.nextup.report.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.nextup.Golden;
import dev.nextup.language.parser.StatementCatalog;
import dev.nextup.report.html.TimelineSvg.RenderedMark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimelineTest {
  @Test
  void documentedTimelineMatchesRenderedSvg() throws IOException {
    String scenario = Files.readString(Path.of("examples/phone-lab.scenario"));
    Golden.assertMatches("../../../docs/timeline.svg", TimelineSvg.of(scenario).svg());
  }

  @Test
  void barPositionsAreProportionalToTime() {
    // The last loan runs from 700 to 1000, where the axis ends; a percent is ten minutes.
    var svg =
        TimelineSvg.of(
            """
            loans last 300
            stock pixel: dev1
            request ana pixel at 0
            request ben pixel at 50
            claim ana pixel at 100
            request cy pixel at 650
            claim cy pixel at 700
            """);
    assertThat(svg.getMarks())
        .extracting(
            RenderedMark::style, RenderedMark::lane, RenderedMark::startX, RenderedMark::endX)
        .containsExactlyInAnyOrder(
            tuple("offer", "dev1", 0.0, 10.0),
            tuple("loan", "dev1", 10.0, 40.0),
            tuple("wait", "ben", 5.0, 40.0),
            tuple("offer", "dev1", 40.0, 52.0),
            tuple("lapse", "dev1", 52.0, 52.0),
            tuple("offer", "dev1", 65.0, 70.0),
            tuple("loan", "dev1", 70.0, 100.0));
    assertThat(svg.getMarks("wait").getFirst().tooltip()).startsWith("ben waits 5h50m\n");
    assertThat(svg.getMarks("lapse").getFirst().tooltip())
        .startsWith("Line 6, at 520: the offer of dev1 to ben lapses\nH4 An offer that nobody");
  }

  @Test
  void untimedScenarioUsesStepAxis() {
    var svg =
        TimelineSvg.of(
            "workers 2\nqueue 1\nsubmit a\nsubmit b\nsubmit c\nsubmit d\ncancel a\nexpect b is waiting");
    assertThat(svg.getMarks())
        .extracting(
            RenderedMark::style, RenderedMark::lane, RenderedMark::startX, RenderedMark::endX)
        .containsExactlyInAnyOrder(
            tuple("run", "worker 1", 0.0, 80.0),
            tuple("run", "worker 2", 20.0, 100.0),
            tuple("wait", "c", 40.0, 80.0),
            tuple("rejection", "d", 60.0, 60.0),
            tuple("cancelled", "worker 1", 80.0, 80.0),
            tuple("run", "worker 1", 80.0, 100.0),
            tuple("failed", "checks", 90.0, 90.0));
    assertThat(svg.getTexts("event")).startsWith("submit a", "submit b");
  }

  @Test
  void closedHoursAreShaded() {
    var svg =
        TimelineSvg.of(
            "open 9:00 to 18:00 on weekdays\nrequest a b at Thu 9:00\nwait until day 8 10:00");
    double hours = (4 * 24 + 1) * 1.08;
    assertThat(svg.findByClass("closed"))
        .filteredOn(band -> band.getAttribute("x").endsWith("%"))
        .extracting(
            band -> Math.round(TimelineSvg.getNumber(band, "x") * hours / 100),
            band -> Math.round(TimelineSvg.getNumber(band, "width") * hours / 100))
        .containsExactly(tuple(9L, 15L), tuple(33L, 63L));
  }

  @Test
  void loanBarIsDrawnAboveRetirementBar() {
    var svg =
        TimelineSvg.of(
            "stock pixel: d\nrequest a pixel\nclaim a d\nretire d\nreturn a d\nstock pixel: d");
    assertThat(svg.getMarks())
        .extracting(RenderedMark::style, RenderedMark::startX, RenderedMark::endX)
        .containsSubsequence(tuple("retired", 40.0, 80.0), tuple("loan", 20.0, 60.0));
  }

  @Test
  void zeroDurationBarBecomesMarkerAndFailedMarkerTakesPrecedence() {
    var svg =
        TimelineSvg.of(
            "submit a at 0\ncomplete a\nsubmit b at 10\nexpect a is running\nexpect b is running");
    assertThat(svg.getMarks("instant"))
        .singleElement()
        .extracting(RenderedMark::lane)
        .isEqualTo("worker 1");
    assertThat(svg.getMarks("passed")).isEmpty();
    assertThat(svg.getMarks("failed").getFirst().tooltip())
        .contains("a is running", "b is running");
  }

  @Test
  void idleLanesAboveLimitAreCountedInHeading() {
    assertThat(TimelineSvg.of("workers 3\nsubmit a").getTexts("name")).hasSize(3);
    var svg = TimelineSvg.of("workers 1000000\nsubmit a");
    assertThat(svg.getTexts("name")).hasSize(50);
    assertThat(svg.getTexts("section")).containsExactly("Workers (999950 idle workers not drawn)");
  }

  @Test
  void largeQueueSharesRowsAndRendersEveryWait() {
    String jobs =
        IntStream.range(0, 500).mapToObj(i -> "submit j" + i).collect(Collectors.joining("\n"));
    var svg = TimelineSvg.of(jobs);
    assertThat(svg.getMarks("wait")).hasSize(499);
    assertThat(TimelineSvg.getNumber(svg.document().getDocumentElement(), "height"))
        .isLessThan(700);
  }

  @Test
  void namesAreEscaped() {
    var svg = TimelineSvg.of("scenario </title><b>\u0007&\u202E\uFFFF\nsubmit \"<i x='1'>&amp;\"");
    assertThat(svg.getTexts("title")).containsExactly("</title><b>␇&\uFFFD\uFFFD");
    assertThat(svg.getTexts("on-run")).containsExactly("<i x='1'>&amp;");
  }

  @Test
  void randomScenarioMarksAreInBoundsAndRunsDoNotOverlap() {
    var random = new SplittableRandom(6);
    int settingAndEventCount =
        StatementCatalog.EXAMPLES.stream()
            .map(StatementCatalog.Example::section)
            .toList()
            .indexOf("Expectations");
    List<String> statements =
        StatementCatalog.EXAMPLES.stream().map(StatementCatalog.Example::shortForm).toList();
    for (int iteration = 0; iteration < 150; iteration++) {
      var text = new StringBuilder("workers 2\nstock pixel: dev2\n");
      for (int line = random.nextInt(60); line > 0; line--) {
        String statement =
            statements.get(
                random.nextInt(random.nextBoolean() ? settingAndEventCount : statements.size()));
        text.append(statement.replaceAll("\\b(a|ana)\\b", "n" + random.nextInt(4))).append('\n');
      }
      List<RenderedMark> marks = TimelineSvg.of(text.toString()).getMarks();
      assertThat(marks)
          .as("%s", text)
          .allMatch(
              mark -> 0 <= mark.startX() && mark.startX() <= mark.endX() && mark.endX() < 100.001);
      List<RenderedMark> runs = marks.stream().filter(mark -> mark.style().equals("run")).toList();
      for (int i = 1; i < runs.size(); i++) {
        assertThat(runs.get(i).lane())
            .matches(text.indexOf("resize 4") < 0 ? "worker [12]" : "worker [1-4]");
        if (runs.get(i).lane().equals(runs.get(i - 1).lane())) {
          assertThat(runs.get(i).startX())
              .as("%s", text)
              .isGreaterThan(runs.get(i - 1).endX() - 0.001);
        }
      }
    }
  }

  @Test
  void tickCountIsBoundedForExtremeDurations() {
    for (String wait : List.of("1ms", "52000 weeks")) {
      var svg = TimelineSvg.of("open 9:00 to 10:00\nsubmit a at 0\nwait " + wait + "\ncomplete a");
      assertThat(svg.findByClass("tick")).hasSizeBetween(2, 30);
      assertThat(svg.getMarks("run").getFirst().endX()).isCloseTo(100 / 1.08, within(0.01));
    }
  }

  @Test
  void barPastRightEdgeHasOpenEndAndDeadlineLabel() {
    String loan = "stock pixel: dev1\nrequest ana pixel\nclaim ana pixel at 30\n";
    assertThat(TimelineSvg.of(loan).findByClass("open-end")).hasSize(1);
    assertThat(TimelineSvg.of(loan).getTexts("on-loan")).containsExactly("ana until 510");
    assertThat(TimelineSvg.of(loan + "wait 170").getTexts("on-loan"))
        .containsExactly("until 510", "ana");
    assertThat(TimelineSvg.of(loan + "wait 470").findByClass("open-end")).isEmpty();
  }
}
