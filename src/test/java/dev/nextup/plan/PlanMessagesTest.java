package dev.nextup.plan;

import dev.nextup.Golden;
import dev.nextup.cli.InProcess;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Golden tests of the output in each format, and of each kind of error. */
class PlanMessagesTest {
  private static final String POOL = "pool --workers 2 --arrivals 5/h --work 8m ";
  private static final String LAB = "lab --devices 2 --requests 2/d ";

  /** Runs {@code plan}. Each option's value extends to the next {@code --}. */
  private static String recordTranscript(String command, String input) {
    var arguments = new ArrayList<>(List.of("plan"));
    for (String option : command.strip().split(" (?=--)", -1)) {
      arguments.addAll(List.of(option.split(" ", 2)));
    }
    String log = input.isEmpty() ? "" : input.replaceAll("(?m)^", "< ");
    return "$ plan "
        + command.strip()
        + "\n"
        + log
        + InProcess.runNextupWithInput(input, arguments.toArray(String[]::new)).formatTranscript()
        + "\n";
  }

  private static void assertGolden(String name, String... commands) {
    Golden.assertMatches(
        "plan/" + name,
        Stream.of(commands)
            .map(command -> recordTranscript(command, ""))
            .collect(Collectors.joining()));
  }

  @Test
  void resultsMatchGoldenFile() {
    String smallPlan = "pool --workers 1,3 --arrivals 10/h --work 8m --days 3 --goal p95 < 20m";
    assertGolden(
        "results.txt",
        smallPlan,
        smallPlan + " --format json",
        smallPlan + " --format csv",
        POOL + "--runs 1 --goal mean < 1h",
        "pool --workers 2..4 --arrivals 5/h,10/h --work 5-15m --days 3 --goal p95 < 5m",
        "lab --devices 5 --requests 6/d --scripted 0,20% --offers 30m..60m by 30m --no-show 5% --goal lost < 2%",
        "lab --requests 6/d --open 9:00 to 18:00 on weekdays --goal p95 < 4h",
        "lab --requests 6/d --goal p95 < 10m",
        "lab --devices 1 --requests 6/d --no-show 100% --policy first-click",
        "lab --devices 2 --demand examples/plan/builds.csv --answer fixed:1m");
  }

  @Test
  void optionErrorsMatchGoldenFile() {
    assertGolden(
        "options.txt",
        "pol",
        "pool",
        "pool --workers 2",
        "pool --workers 0",
        "pool --workers 9..4",
        "pool --workers 1,,2",
        "pool --workers 2 --arrivals 50 --work 8m",
        "pool --workers 2 --arrivals 5/h --work 1,5h",
        "pool --workers 2 --arrivals 5/h --work normal:8m",
        "pool --workers 2 --arrivals 5/h --work 9m-2m",
        POOL + "--queue 1,000",
        POOL + "--devices 2",
        POOL + "--unit s",
        POOL + "--demand jobs.csv",
        POOL + "--days 0",
        POOL + "--goal p59 < 5m",
        POOL + "--goal p95 > 5m",
        POOL + "--goal lost < 2",
        POOL + "--goal p50 < 0",
        LAB + "--policy first-clik",
        LAB + "--no-show 15",
        LAB + "--offers 30m..2h",
        LAB + "--open 9 till 5",
        LAB + "--loans until-returned",
        "pool --workers 1 --demand missing.csv",
        "pool --workers 1 --demand - --unit parsecs",
        "pool --workers 1 --demand - --date-format british");
  }

  @Test
  void limitErrorsMatchGoldenFile() {
    assertGolden(
        "limits.txt",
        "pool --workers 1..999999999999",
        "pool --workers 1..100 --queue 0..10",
        "pool --workers 1000001",
        "lab --devices 99999999999999999999",
        "pool --workers 2 --arrivals 1000/s --work 1ms",
        POOL + "--days 400000",
        POOL + "--runs 20000");
  }

  @Test
  void logErrorsMatchGoldenFile() {
    var transcripts = new StringBuilder();
    for (String log :
        List.of(
            "",
            "arrival,duration\n",
            "Ankunft,Dauer\n1,2\n",
            "arrival,name\n1,a\n",
            "created,queued,duration\n1,2,3\n",
            "arrival,duration\n2025-03-04 09:00,5\n",
            "arrival,minutes\n45720.375,5\n",
            "arrival,duration\n9:00,1:30\n",
            "arrival,minutes\n03/04/2025 09:00,5\n03/05/2025 09:00,5\n",
            "arrival,minutes\n13/04/2025 09:00,5\n04/14/2025 09:00,5\n",
            "arrival,minutes\n25-03-04 09:00,5\n",
            "arrival,minutes\n25/03/10 23:50,60\n25/03/11 00:10,60\n",
            "arrival,duration\n25/03/10 23:50,30m\n25/03/11 00:00,30m\n26/03/11 09:00,30m\n",
            "arrival,duration\n23:40,30m\n00:10,30m\n",
            "Day,Arrival,minutes\nMon,9:00,10\nTue,9:00,10\n",
            "arrival;minutes\n9:00;1.250\n",
            "arrival,minutes\n9:00,\"1,250\"\n",
            "arrival,minutes\n9:00,1,5\n9:10,2\n",
            "arrival,minutes\n2025-03-04T09:00Z,5\n2025-03-04T09:10,5\n",
            "arrival,end\n2025-03-04 09:00,5 min\n",
            "Date,Ann's slot,minutes\n2025-03-04,9:00,5\n",
            "arrival,minutes,note\n9:00,5,\"slow\n9:10,5,ok\n",
            """
        Report

        arrival,end
        2025-03-04 09:00,2025-03-04 08:00
        2025-02-30 09:00,2025-03-04 10:00
        2025-03-04 25:00,2025-03-05 10:00
        2025-03-04 09:00,
        2025-03-04 09:00,9999-12-31
        2025-03-04 09:00,2025-03-04 10:00
        Last,7
        """)) {
      transcripts.append(recordTranscript("pool --workers 1 --demand -", log));
    }
    transcripts.append(
        recordTranscript(
            "pool --workers 1 --demand - --unit m", "arrival,duration\n45720.375,5\n"));
    transcripts.append(
        recordTranscript(
            "pool --workers 1 --demand - --end-column Departur", "arrival,Departure\n1,2\n"));
    transcripts.append(
        recordTranscript(
            "pool --workers 1 --demand - --skip-bad-rows",
            "arrival,minutes\n9:00,5\n9:01,n/a\n9:02,5\n"));
    transcripts.append(
        recordTranscript(
            "pool --workers 1 --demand - --unit s", "arrival,duration (min)\n9:00,90\n"));
    Golden.assertMatches("plan/logs.txt", transcripts.toString());
  }
}
