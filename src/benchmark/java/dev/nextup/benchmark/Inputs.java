package dev.nextup.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Writes the benchmark's inputs. Names and times are drawn at random, so few lines repeat. */
final class Inputs {
  static final int STEPS_PER_SCENARIO = 10;

  private static final int PRIORITY_COUNT = 100;

  private static final String POOL_STEPS =
      """
          Given a pool with 2 workers and %4$d waiting places
          When job %1$s is submitted
          And job %2$s is submitted
          And job %3$s is submitted
          Then job %3$s is waiting
          When job %1$s completes with token 1
          Then the running jobs are %2$s, %3$s
          When job %2$s is cancelled
          And job %2$s completes with token 2
          Then it is rejected because not-running
      """;

  private static final String HOLD_QUEUE_STEPS =
      """
          Given dev%4$d is stocked as a pixel
          When %1$s requests a pixel at %5$d
          And %2$s requests a pixel at %6$d
          And %3$s requests a pixel at %6$d
          And %2$s claims a pixel at %7$d
          Then it is rejected because no-offer
          When %1$s claims a pixel at %7$d
          Then it is accepted
          And %1$s is borrowing dev%4$d
          And the pixel queue is %2$s, %3$s
      """;

  private static final String POOL_SENTENCES =
      """
          Given the CI system has 2 runners and room for %4$d waiting jobs
          When I submit build %1$s
          And I submit build %2$s
          And I submit build %3$s
          Then it should be waiting
          When build %1$s finishes
          Then build %3$s should be running
          When I cancel build %2$s
          And build %2$s finishes
          Then the completion should be rejected because it is not running
      """;

  private static final String HOLD_QUEUE_SENTENCES =
      """
          Given the lab has one Pixel %4$d
          And %1$s has been offered the device
          When %2$s asks for a Pixel %4$d
          Then he should be first in line
          When %3$s asks for a Pixel %4$d
          And %4$d minutes later %2$s tries to claim it
          Then his claim should be rejected
          When %1$s picks it up
          Then the device should be on loan to %1$s
          And %3$s should be second in line
      """;

  private static final String LAB_SCENARIO =
      """
        Scenario: Loan %1$d
          Given dev%1$d is stocked as a pixel
          When %2$s requests a pixel
          And %3$s requests a pixel
          And %3$s claims a pixel at 10
          Then it is rejected because no-offer
          When %2$s claims a pixel at 30
          Then %2$s is borrowing dev%1$d
          When %2$s returns a pixel
          Then %3$s is offered dev%1$d
      """;

  private final Path directory;
  private final SplittableRandom random = new SplittableRandom(7);

  Inputs(Path directory) {
    this.directory = directory;
  }

  /** Writes a directory of feature files that alternate between pool and hold queue scenarios. */
  String writeSuite(int fileCount, int scenariosPerFile) {
    return writeSuite("suite", fileCount, scenariosPerFile, List.of(POOL_STEPS, HOLD_QUEUE_STEPS));
  }

  /** As {@link #writeSuite(int, int)}, in free sentences with references. */
  String writeSentenceSuite(int fileCount, int scenariosPerFile) {
    return writeSuite(
        "sentences", fileCount, scenariosPerFile, List.of(POOL_SENTENCES, HOLD_QUEUE_SENTENCES));
  }

  private String writeSuite(
      String prefix, int fileCount, int scenariosPerFile, List<String> templates) {
    String suite = prefix + "-" + fileCount + "x" + scenariosPerFile;
    for (int file = 0; file < fileCount; file++) {
      String name = suite + "/" + file + ".feature";
      writeFile(
          name,
          scenariosPerFile + 1,
          i ->
              i == 0
                  ? "Feature: " + name
                  : "\n  Scenario: Case " + i + "\n" + generateSteps(templates.get(i % 2)));
    }
    return directory.resolve(suite).toString();
  }

  String writeLabFeature(int scenarioCount) {
    return writeFile(
        "lab-" + scenarioCount + ".feature",
        scenarioCount + 1,
        i ->
            i == 0
                ? "Feature: Lab"
                : LAB_SCENARIO.formatted(i, generateName("a"), generateName("b")));
  }

  private String generateSteps(String template) {
    int start = random.nextInt(500);
    return template.formatted(
        generateName("a"),
        generateName("b"),
        generateName("c"),
        1 + random.nextInt(9),
        start,
        start + random.nextInt(30),
        start + 30 + random.nextInt(80));
  }

  private String generateName(String prefix) {
    return prefix + "n" + random.nextInt(1000);
  }

  /**
   * Uses both engines and both statement forms, with a new job and a new person every ten lines.
   */
  String writeScript(int lineCount) {
    String blockTemplate =
        """
        submit job%1$d
        request user%1$d pixel at %2$d
        job job%1$d-b is submitted
        expect job%1$d-b is waiting
        user%1$d claims a pixel at %3$d
        complete job%1$d token %4$d
        expect active: job%1$d-b
        cancel job%1$d-b
        return user%1$d dev1
        expect accepted""";
    return writeFile(
        "script-" + lineCount + ".scenario",
        lineCount / 10 + 1,
        i ->
            i == 0
                ? "stock pixel: dev1"
                : blockTemplate.formatted(i, 10 * i, 10 * i + 5, 2 * i - 1));
  }

  /** Runs three jobs in every ten lines, and undoes the tenth line. */
  String writeUndoSession(int lineCount) {
    String job = "submit j%1$d\nexpect j%1$d is running\ncomplete j%1$d\n";
    return writeFile(
        "undo-" + lineCount + ".txt",
        lineCount / 10,
        i ->
            job.formatted(3 * i)
                + job.formatted(3 * i + 1)
                + job.formatted(3 * i + 2)
                + "submit extra\n:undo");
  }

  /** Submits {@code size} jobs, then cancels them from the middle of the queue outwards. */
  String writeCancellations(int size) {
    return writeFile(
        "cancellations-" + size + ".scenario",
        2 * size + 1,
        i -> {
          int cancelIndex = i - size;
          int offset = cancelIndex % 2 == 0 ? cancelIndex / 2 : -(cancelIndex + 1) / 2;
          return i < size
              ? "submit j" + i
              : i < 2 * size ? "cancel j" + (size / 2 + offset) : "expect active: none";
        });
  }

  /** Queues {@code size} people, whose offers all lapse during one wait. */
  String writeLapseCascade(int size) {
    return writeScenario(
        "cascade",
        "stock pixel: dev1",
        size,
        "request p%d pixel"::formatted,
        "wait " + 2L * size + "h\nexpect shelf: dev1");
  }

  /** Stocks {@code size} devices, each of which is offered, lent and returned. */
  String writeLoans(int size) {
    String stock =
        IntStream.rangeClosed(1, size)
            .mapToObj(i -> "d" + i)
            .collect(joining(", ", "stock pixel: ", ""));
    return writeScenario(
        "devices",
        stock,
        size,
        "request p%1$d pixel\nclaim p%1$d pixel"::formatted,
        "wait 8h\nexpect p1 is not borrowing d1");
  }

  /**
   * Submits {@code size} jobs to a paused pool, checks each one's position, and starts them all.
   */
  String writePrioritizedJobs(int size) {
    int[] countsByPriority = new int[PRIORITY_COUNT];
    IntFunction<String> formatSubmit =
        i -> {
          int priority = random.nextInt(PRIORITY_COUNT);
          countsByPriority[priority]++;
          int position = Arrays.stream(countsByPriority, priority, PRIORITY_COUNT).sum();
          return "submit j%1$d priority %2$d\nexpect j%1$d is number %3$d"
              .formatted(i, priority, position);
        };
    String lastLines = "resize %1$d\nexpect %1$d running".formatted(size);
    return writeScenario("prioritized-jobs", "resize 0", size, formatSubmit, lastLines);
  }

  /** Queues {@code size} people at random priorities, whose offers all lapse during one wait. */
  String writePrioritizedRequests(int size) {
    return writeScenario(
        "prioritized-requests",
        "stock pixel: dev1",
        size,
        i -> "request p" + i + " pixel priority " + random.nextInt(PRIORITY_COUNT),
        "wait " + 2L * size + "h\nexpect shelf: dev1");
  }

  /**
   * Suspends {@code size} requests. After each one it releases a device, whose allocation skips
   * every suspended request.
   */
  String writeSuspendedRequests(int size) {
    return writeScenario(
        "suspended-requests",
        "stock pixel: dev1",
        size,
        "request ana pixel\nrequest p%1$d pixel\nsuspend p%1$d pixel\nwithdraw ana pixel"
            ::formatted,
        "expect shelf: dev1\nexpect " + size + " queued for pixel");
  }

  /** Submits {@code size} jobs, and then races the cancellation of every tenth with a new job. */
  String writeManyRaces(int size) {
    String races =
        IntStream.rangeClosed(1, size / 10)
            .mapToObj(i -> "race cancel j" + 10 * i + " | submit x" + i + "\n")
            .collect(joining());
    return writeScenario(
        "races", "workers 1", size, "submit j%d"::formatted, races + "expect j1 is running");
  }

  /** Offers {@code size} devices, and expects them in a table that names no person or device. */
  String writeOffersTable(int size) {
    return writeFile(
        "offers-" + size + ".feature",
        3 * size + 2,
        i ->
            i == 0
                ? "Feature: Offers\nScenario: Table"
                : i <= size
                    ? "Given d" + i + " is stocked as a pixel"
                    : i <= 2 * size
                        ? "When p" + i + " requests a pixel"
                        : i == 2 * size + 1 ? "Then the offers are:\n| until |" : "| 120 |");
  }

  String writeRace(int laneCount) {
    String race =
        IntStream.range(0, laneCount)
            .mapToObj(i -> "submit j" + i)
            .collect(joining(" | ", "race ", ""));
    return writeFile(
        "race-" + laneCount + ".scenario", 1, i -> race + "\nexpect " + laneCount + " accepted");
  }

  /** Queries the history of each of {@code jobCount} jobs. */
  String writeWhyQueries(int jobCount) {
    return writeFile(
        "why-" + jobCount + ".scenario",
        jobCount,
        "submit j%1$d\ncomplete j%1$d\nwhy j%1$d"::formatted);
  }

  String writeCases(int count) {
    IntFunction<String> generateEvent =
        i ->
            "[\"%s\",\"j%d\",%d]"
                .formatted(
                    List.of("submit", "submit", "complete", "cancel").get(random.nextInt(4)),
                    random.nextInt(6),
                    random.nextInt(4));
    return writeFile(
        "cases-" + count + ".jsonl",
        count,
        i ->
            IntStream.range(0, 16)
                .mapToObj(generateEvent)
                .collect(joining(",", "{\"workers\":2,\"queueLimit\":2,\"events\":[", "]}")));
  }

  String writeDemandLog(int rowCount) {
    var start = LocalDateTime.of(2025, 1, 1, 0, 0, 1);
    return writeFile(
        "log-" + rowCount + ".csv",
        rowCount + 1,
        i ->
            i == 0
                ? "arrival,duration (min)"
                : start.plusMinutes(2L * i + random.nextInt(20)) + "," + (1 + random.nextInt(12)));
  }

  /** Writes {@code header}, the blocks numbered from 1 to {@code size}, and {@code footer}. */
  private String writeScenario(
      String name, String header, int size, IntFunction<String> formatBlock, String footer) {
    return writeFile(
        name + "-" + size + ".scenario",
        size + 2,
        i -> i == 0 ? header : i <= size ? formatBlock.apply(i) : footer);
  }

  private String writeFile(String name, int partCount, IntFunction<String> formatPart) {
    Path file = directory.resolve(name);
    try {
      Files.createDirectories(file.getParent());
      return Files.write(file, IntStream.range(0, partCount).mapToObj(formatPart).toList())
          .toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
