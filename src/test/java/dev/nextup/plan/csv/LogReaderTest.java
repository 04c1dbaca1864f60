package dev.nextup.plan.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nextup.plan.PlanFixtures;
import dev.nextup.plan.options.PlanOptions;
import dev.nextup.rules.Millis;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each format of the same log must yield the same arrivals and durations. */
class LogReaderTest {
  private static final double MINUTE = Millis.MINUTE;

  /** Tuesday 4 March 2025 at 9:05, and Thursday 13 March at 0:30 and at 13:00. */
  private static final double[] ARRIVALS = {1985 * MINUTE, 14_430 * MINUTE, 15_180 * MINUTE};

  private static final double[] DURATIONS = {10.5 * MINUTE, 1440 * MINUTE, 20 * MINUTE};

  private static DemandLog readLog(byte[] bytes, String options) throws IOException {
    return LogReader.readLog(
        "log.csv",
        new ByteArrayInputStream(bytes),
        PlanOptions.of("pool", PlanFixtures.parseOptions("demand log.csv; " + options), false));
  }

  private static void assertCanonical(String text, String options) throws IOException {
    assertCanonical(readLog(text.getBytes(UTF_8), options));
  }

  private static final String ROWS =
      "a,2025-03-04 09:05,10.5\nb,2025-03-13 00:30,1440\nc,2025-03-13 13:00,20\n";

  @Test
  void totalUnitsAndFenceRowsAreSkipped() throws IOException {
    assertCanonical(
        "```csv\nid,arrival,duration (min)\n,,minutes\n" + ROWS + "Total,,1470.5\n```\n", "");
  }

  @ParameterizedTest
  @ValueSource(strings = {",,seconds\n", "d,,5\n", "total,2025-03-04 25:61,5\n"})
  void contradictoryUnitOrIncompleteRowIsAnError(String row) {
    assertThatThrownBy(
            () -> readLog(("id,arrival,duration (min)\n" + row + ROWS).getBytes(UTF_8), ""))
        .hasMessageContaining("log.csv:2");
  }

  private static void assertCanonical(DemandLog log) {
    assertThat(log.arrivals()).containsExactly(ARRIVALS);
    assertThat(log.durations()).containsExactly(DURATIONS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2025-03-04 09:05       | 2025-03-13 00:30:00      | 2025-03-13 13:00:00.000 | ''
      2025-03-04T09:05:00Z   | 2025-03-13T02:30+02:00   | 2025-03-13T08:00:00-0500 | ''
      2025-03-04 09:05 +01   | 2025-03-12 23:30:00 UTC  | 2025-03-13 13:00 +0100  | ''
      2025/03/04 9:05        | 2025/3/13 0:30           | 2025.03.13 13:00        | ''
      04.03.2025 09:05       | 13.03.2025 00:30         | 13.3.25 13.00           | ''
      04/03/2025 09:05       | 13/03/2025 00:30         | 13-03-2025 13:00        | ''
      3/4/2025 9:05 AM       | 3/13/2025 12:30:00 am    | 3/13/25, 1\u202Fp.m.    | ''
      4 Mar 2025 09:05       | 13-Mar-25 00:30          | Thu, March 13th, 2025 at 1:00pm | ''
      25-03-04 09:05         | 25-03-13 00:30           | 25-03-13 13:00          | date-format ymd
      20250304T090500        | 202503130030             | 20250313 13:00          | date-format yyyyMMddHHmmss
      03/04/2025 09:05       | 03/13/2025 00:30         | 03/13/2025 13:00        | date-format %m/%d/%Y %H:%M
      45720,378472           | 45729,020833             | 45729,541667            | date-format serial
      1741079100             | 1741825800               | 1741870800              | date-format unix
      1985                   | 14430                    | 15180                   | unit min
      1741079100             | 1741825800               | 1741870800              | ''
      1741079100000          | 1741825800000            | 1741870800000           | unit s
      20250304090500         | 20250313T0030            | 20250313 13:00          | ''
      Tue Mar 04 2025 09:05:00 GMT+0100 (CET) | Wed Mar 12 2025 23:30:00 GMT | 13/Mar/2025:13:00:00 +0100 | ''
      2025-03-04 09:05       | 2025-03-13 12:30 a.m.    | 2025-03-13 1 PM         | ''
      04/03/25 09:05         | 13/03/25 00:30           | 13/03/25 13:00          | ''
      Tue Mar 4 09:05:00 UTC 2025 | Thu Mar 13 01:30:00 CET 2025 | Thu Mar 13 13:00:00 UTC 2025 | date-format EEE MMM d HH:mm:ss z yyyy
      2025-063 09h05         | 2025-072 00h30           | 2025-072 13h00          | date-format yyyy-DDD HH'h'mm
      04/03/2025 09:05       | 13/03/2025 00:30         | 13/03/2025 13:00        | date-format DD/MM/YYYY hh:mm
      """)
  void parsesTimestampFormats(String first, String second, String third, String options)
      throws IOException {
    assertCanonical(
        "arrival;duration (s)\n%s;630\n%s;86400\n%s;1200\n".formatted(first, second, third),
        options);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Duration (min)   | 10.5      | 1440      | 20       | ''
      Duration [min]   | 10,5      | 1.440     | 20,000   | ''
      duration_minutes | 10.5      | 1,440     | 20.0     | ''
      durationMin      | 10,50     | 1\u00A0440,0 | 2,0E+1 | ''
      runtime_sec      | 630       | 86400     | 1200     | unit s
      durationMilliSec | 630000    | 86400000  | 1200000  | ''
      duration (micro seconds) | 630000000 | 86400000000 | 1200000000 | ''
      duration (hr:min) | 0:10:30  | 24:00     | 0:20     | ''
      duration (min:sec) | 10:30   | 1440:00   | 20:00    | ''
      Elapsed          | 00:10:30  | 1-00:00:00 | 0-00:20 | ''
      duration         | 0 days 00:10:30 | 1 day, 0:00:00 | 0.00:20:00 | ''
      Run time (ms)    | 630.000   | 86.400.000 | 1.200.000 | ''
      Minutes          | 10,500    | 1440      | 20       | ''
      duration         | 10,5 min  | 24 h      | 1200s    | ''
      duration         | 10m30s    | 1 day     | PT20M    | ''
      duration         | 0:10:30   | 24:00:00  | 00:20:00 | ''
      length (mm:ss)   | 10:30     | 1440:00   | 20:00    | ''
      service          | 10.500    | 1440      | 20       | unit m; decimal point
      """)
  void parsesDurationFormats(
      String header, String first, String second, String third, String options) throws IOException {
    assertCanonical(
        "arrival;%s\n2025-03-04 09:05;%s\n2025-03-13 00:30;%s\n2025-03-13 13:00;%s\n"
            .formatted(header, first, second, third),
        options);
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ";", "\t", ", ", "|"})
  void detectsDelimiterAndSkipsTitlesAndBlankRows(String delimiter) throws IOException {
    String log =
        """
        Builds, March; all runners
        Start|2025-03-01|End|2025-03-31

        Run|Queued at|Service|Finished at|
        3|2025-03-13 13:00|"api"|2025-03-13 13:20|
        ||||
        1|2025-03-04 09:05|web|"2025-03-04 09:15:30"|
        Run|Queued at|Service|Finished at|
        2|2025-03-13 00:30|api|2025-03-14 00:30|
        """
            .replace("|", delimiter);
    for (String lineEnding : List.of("\n", "\r\n", "\r")) {
      assertCanonical("\uFEFF" + log.replace("\n", lineEnding), "");
    }
    assertCanonical(readLog(log.getBytes(UTF_16), ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Date,Time,Minutes             | ''
      Start date,Start time,Minutes | ''
      Day,Arrival,Minutes           | ''
      Start date,Start time,Minutes | arrival-column Start time
      Tag,Zeit,Dauer                | arrival-column tag+Zeit; duration-column Dauer; unit m
      """)
  void joinsDateAndTimeColumns(String header, String options) throws IOException {
    assertCanonical(
        header + "\n3/4/2025,9:05 am,10.5\n3/13/2025,0:30,1440\n3/13/2025,1:00 PM,20\n", options);
  }

  @Test
  void namedColumnOverridesRecognizedColumn() throws IOException {
    assertCanonical(
        "arrival,in,duration,out\n1,1985,1,1995.5\n2,14430,1,15870\n3,15180,1,15200\n",
        "arrival-column in; end-column out; unit m");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "arrival-column created", "end-column finished", "start-column started"})
  void durationExcludesRecordedWait(String options) throws IOException {
    assertCanonical(
        "created,started,finished\n1985,1990,2000.5\n14430,14430,15870\n15180,16000,16020\n",
        "unit m; " + options);
  }

  @ParameterizedTest
  @CsvSource({
    "2025-03-%sT00:00:00, ''",
    "202503%s, ''",
    "3/%s/2025 12:00:00 AM, ''",
    "2025-03-%s 00:00, arrival-column Start Time; end-column End Time"
  })
  void joinsTimesToCompactOrMidnightDates(String dateFormat, String options) throws IOException {
    String log =
        "Start Date,Start Time,End Date,End Time\n%1$s,9:05,%1$s,9:15:30\n%2$s,0:30,%3$s,0:30\n%2$s,13:00,%2$s,13:20\n";
    assertCanonical(
        log.formatted(
            dateFormat.formatted("04"), dateFormat.formatted("13"), dateFormat.formatted("14")),
        options);
  }

  @Test
  void unitOptionDoesNotScaleUnixTimestamps() throws IOException {
    assertCanonical(
        "timestamp,duration\n1741079100,630000\n1741825800,86400000\n1741870800,1200000\n",
        "unit ms");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "duration (10 min)",
        "duration_100_ms",
        "duration (man hours)",
        "duration (hr.min)",
        "durationCentiSec",
        "duration (min/h)"
      })
  void partlyRecognizedUnitIsIgnored(String header) {
    assertThatThrownBy(
            () ->
                readLog(
                    ("arrival," + header + "\n9:00,5\n").getBytes(UTF_8),
                    "duration-column " + header))
        .hasMessageEndingWith("has no unit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Début,Durée", "arrival,duration (µs)"})
  void nonUtf8HeaderIsRejected(String header) {
    assertThatThrownBy(() -> readLog((header + "\n9:00,5\n").getBytes(ISO_8859_1), ""))
        .hasMessage("log.csv:1: the header is not UTF-8 text");
  }

  @Test
  void outliersAboveHalfOfTotalDurationProduceWarning() throws IOException {
    String log = "arrival,minutes\n" + "9:00,1\n".repeat(99);
    assertThat(readLog((log + "9:00,891\n").getBytes(UTF_8), "").warnings())
        .containsExactly(
            "Check the log: 90% of the load is in 1 of its 100 rows. The longest, on line 101, lasts 14h 51m.");
    assertThat(readLog((log + "9:00,50\n").getBytes(UTF_8), "").warnings()).isEmpty();
  }

  @Test
  void simultaneousArrivalsKeepFileOrder() throws IOException {
    DemandLog log =
        readLog("arrival,duration\n5,1\n2,9\n5,3\n2,4\n5,2\n".getBytes(UTF_8), "unit ms");
    assertThat(log.durations()).containsExactly(9, 4, 1, 3, 2);
  }

  @Test
  void quotedCellMaySpanLines() throws IOException {
    assertCanonical(
        "arrival,duration,note\n1985,10.5,\"steps:\n1. build, test, deploy\"\n14430,1440,\n15180,20\n",
        "unit m");
  }

  @Test
  void atMostTenPercentOfRowsAreSkipped() throws IOException {
    String log = "arrival,duration\n1,-1\n2,\nLast,9\n" + "5,5\n".repeat(26);
    DemandLog accepted = readLog((log + "5,5\n").getBytes(UTF_8), "unit m; skip-bad-rows");
    assertThat(accepted.skippedCount()).isEqualTo(3);
    assertThat(accepted.arrivals()).hasSize(27);
    assertThatThrownBy(() -> readLog(log.getBytes(UTF_8), "unit m; skip-bad-rows"))
        .hasMessage("log.csv:2: \"duration\" is negative");
  }
}
