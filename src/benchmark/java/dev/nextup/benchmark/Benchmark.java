package dev.nextup.benchmark;

import static dev.nextup.benchmark.Programs.buildCucumberProcess;
import static dev.nextup.benchmark.Programs.buildNextupProcess;
import static dev.nextup.benchmark.Programs.limitHeap;
import static dev.nextup.benchmark.Stopwatch.measurePeakMegabytes;
import static dev.nextup.benchmark.Stopwatch.measureSeconds;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Prints the tables of docs/performance.md. Arguments select sections. */
public final class Benchmark {
  private static final String SENTENCE_GLUE = "dev.nextup.benchmark.sentences";
  private static final int CORE_COUNT = Runtime.getRuntime().availableProcessors();
  private static final int MILLION = 1_000_000;
  private static final Path OUTPUT_DIRECTORY = Path.of("target/benchmark");

  private static final String PAGE_FILE = OUTPUT_DIRECTORY.resolve("page.html").toString();

  private final Inputs inputs = new Inputs(OUTPUT_DIRECTORY);

  private Benchmark() {}

  public static void main(String[] args) throws Exception {
    System.out.printf(
        "Java %s, %s, %d cores%n",
        Runtime.version().feature(), System.getProperty("os.arch"), CORE_COUNT);
    var benchmark = new Benchmark();
    for (String section :
        args.length > 0
            ? List.of(args)
            : List.of("peers", "sentences", "driver", "commands", "editor", "growth", "library")) {
      switch (section) {
        case "peers" -> benchmark.measurePeers();
        case "sentences" -> benchmark.measureSentences();
        case "driver" -> benchmark.measureDriver();
        case "commands" -> {
          benchmark.measureCommands();
          benchmark.measureInteractiveCommands();
        }
        case "editor" -> benchmark.measureEditor();
        case "growth" -> benchmark.measureGrowth();
        case "library" -> measureLibraryCalls();
        default -> throw new IllegalArgumentException("unknown section: " + section);
      }
    }
  }

  private void measurePeers() {
    printHeader("work", "nextup", "peer", "ratio", "target");
    String singleScenario = inputs.writeSuite(1, 1);
    double[] startupTimes =
        measureSeconds(
            21,
            buildNextupProcess("test", singleScenario),
            buildCucumberProcess(singleScenario, 1));
    printComparison("one short scenario", startupTimes[0], startupTimes[1], "%.3f s", "4x");

    String suite = inputs.writeSuite(100, 100);
    double[] suiteTimes =
        measureSeconds(
            5,
            buildNextupProcess("test", suite),
            buildCucumberProcess(suite, 1),
            buildCucumberProcess(suite, CORE_COUNT));
    double minPeerTime = Math.min(suiteTimes[1], suiteTimes[2]);
    printComparison("10,000 scenarios in 100 files", suiteTimes[0], minPeerTime, "%.2f s", "4.5x");
    double minPeerMegabytes =
        Math.min(
            measurePeakMegabytes(buildCucumberProcess(suite, 1)),
            measurePeakMegabytes(buildCucumberProcess(suite, CORE_COUNT)));
    printComparison(
        "the same, peak memory",
        measurePeakMegabytes(buildNextupProcess("test", suite)),
        minPeerMegabytes,
        "%.0f MB",
        "2x");

    double scriptTime =
        measureSeconds(5, limitHeap(buildNextupProcess("test", inputs.writeScript(MILLION))))[0];
    double peerTimePerStep = minPeerTime / (10_000 * Inputs.STEPS_PER_SCENARIO);
    printComparison(
        "a million lines in 512 MB, for each step",
        scriptTime,
        peerTimePerStep * MILLION,
        "%.2f µs",
        "15x");

    // 20 runs of 190 days plus 10% warm-up, at 1,000 arrivals per hour.
    long arrivalCount = 20 * 209 * 24 * 1000L;
    var plan =
        buildNextupProcess(
            "plan pool --workers 8 --queue 16 --arrivals 1000/h --work 25.92s --days 190"
                .split(" "));
    double[] simulationTimes = measureSeconds(3, plan, Programs.buildSsjProcess(arrivalCount));
    printComparison(
        "`plan`, 100 million arrivals", simulationTimes[0], simulationTimes[1], "%.2f s", "2x");
  }

  private void measureSentences() {
    printHeader("in free sentences", "nextup", "Cucumber-JVM", "ratio", "target");
    String scenario = inputs.writeSentenceSuite(1, 1);
    double[] startupTimes =
        measureSeconds(
            11,
            buildNextupProcess("test", scenario),
            buildCucumberProcess(SENTENCE_GLUE, scenario, 1));
    printComparison("one scenario", startupTimes[0], startupTimes[1], "%.3f s", "4x");
    String suite = inputs.writeSentenceSuite(100, 100);
    double[] times =
        measureSeconds(
            3,
            buildNextupProcess("test", suite),
            buildCucumberProcess(SENTENCE_GLUE, suite, 1),
            buildCucumberProcess(SENTENCE_GLUE, suite, CORE_COUNT));
    printComparison(
        "10,000 scenarios in 100 files", times[0], Math.min(times[1], times[2]), "%.2f s", "3x");
  }

  private void measureDriver() throws IOException {
    printHeader("against the example service", "nextup", "cucumber-js", "ratio", "target");
    try (var service = new LabService()) {
      for (int scenarioCount : List.of(1, 500)) {
        String feature = inputs.writeLabFeature(scenarioCount);
        double[] times =
            measureSeconds(
                3, service.buildNextupProcess(feature), service.buildCucumberJsProcess(feature));
        printComparison(
            scenarioCount == 1 ? "one scenario" : scenarioCount + " scenarios",
            times[0],
            times[1],
            "%.2f s",
            "2x");
      }
    }
  }

  private void measureCommands() {
    printHeader("command", "size in", "small", "time", "large", "time");
    String messagesFile = OUTPUT_DIRECTORY.resolve("messages.ndjson").toString();
    measureTwoSizes(
        "`run`",
        "lines",
        10,
        MILLION,
        n -> limitHeap(buildNextupProcess("run", inputs.writeScript(n))));
    measureTwoSizes(
        "`run --format json`",
        "lines",
        10,
        MILLION,
        n -> buildNextupProcess("run", "--format", "json", inputs.writeScript(n)));
    measureTwoSizes(
        "`run --html`",
        "lines",
        10,
        10_000,
        n -> buildNextupProcess("run", "--html", PAGE_FILE, inputs.writeScript(n)));
    measureTwoSizes(
        "`test --html`",
        "files of 100 scenarios",
        1,
        100,
        n -> buildNextupProcess("test", "--html", PAGE_FILE, inputs.writeSuite(n, 100)));
    measureTwoSizes(
        "`test --messages`",
        "files of 100 scenarios",
        1,
        100,
        n -> buildNextupProcess("test", "--messages", messagesFile, inputs.writeSuite(n, 100)));
    measureTwoSizes(
        "`repl`, piped",
        "lines",
        10,
        MILLION,
        n -> buildNextupProcess("repl").redirectInput(new File(inputs.writeScript(n))));
    measureTwoSizes(
        "`eval`", "cases", 1, 100_000, n -> buildNextupProcess("eval", inputs.writeCases(n)));
    measureTwoSizes("a race", "lanes", 3, 8, n -> buildNextupProcess("test", inputs.writeRace(n)));
    measureTwoSizes(
        "`why`", "queries", 3, 100_000, n -> buildNextupProcess("run", inputs.writeWhyQueries(n)));
    measureTwoSizes(
        "`plan lab`",
        "days",
        30,
        10_000,
        n ->
            buildNextupProcess(("plan lab --devices 2..12 --requests 6/d --days " + n).split(" ")));
    measureTwoSizes(
        "`plan --demand`",
        "rows",
        100,
        5 * MILLION,
        n ->
            limitHeap(
                buildNextupProcess(
                    "plan", "pool", "--workers", "4..6", "--demand", inputs.writeDemandLog(n))));
  }

  private void measureInteractiveCommands() throws IOException, InterruptedException {
    printHeader("other work", "time");
    for (String engine : List.of("pool", "lab")) {
      double time =
          measureSeconds(
              3,
              buildNextupProcess(
                  "conform", engine, "--against", "python3 examples/conform/python/adapter.py"))[0];
      printRow(
          "`conform " + engine + "`, the default run against Python", "%.2f s".formatted(time));
    }
    double[] redrawTimes =
        Redraw.measureSeconds(Files.readString(Path.of(inputs.writeScript(200))));
    printRow(
        "a playground redraw of 200 lines: first, median",
        "%.0f ms, %.0f ms"
            .formatted(1000 * redrawTimes[0], 1000 * Stopwatch.computeMedian(redrawTimes)));
  }

  private void measureEditor() throws IOException {
    var latency = new EditorLatency(OUTPUT_DIRECTORY, inputs);
    printHeader("work", "nextup", "peer", "ratio", "target");
    double[] startTimes = latency.measureStartSeconds();
    printComparison(
        "`lsp`, start to correct diagnostics", startTimes[0], startTimes[1], "%.3f s", "2x");
    printHeader("`lsp`, an edit to its diagnostics", "time");
    for (int lineCount : List.of(100, 10_000)) {
      printRow(
          "%,d lines".formatted(lineCount),
          "%.0f ms".formatted(1000 * latency.measureEditSeconds(lineCount)));
    }
  }

  private static void measureTwoSizes(
      String workload,
      String unit,
      int smallSize,
      int largeSize,
      IntFunction<ProcessBuilder> command) {
    double[] times = measureSeconds(3, command.apply(smallSize), command.apply(largeSize));
    printRow(
        workload,
        unit,
        "" + smallSize,
        "%.2f s".formatted(times[0]),
        "%,d".formatted(largeSize),
        "%.2f s".formatted(times[1]));
  }

  private void measureGrowth() {
    printHeader("work", "size", "time", "a tenth of it", "ratio, of at most 12x");
    measureScaling("lines of a script", MILLION, inputs::writeScript);
    measureScaling(
        "jobs cancelled from the middle of a queue", 500_000, inputs::writeCancellations);
    measureScaling("lapses in one cascade", 500_000, inputs::writeLapseCascade);
    measureScaling("devices, each lent and returned", 250_000, inputs::writeLoans);
    measureScaling("prioritized jobs, each position read", 500_000, inputs::writePrioritizedJobs);
    measureScaling("prioritized requests, each offered", 500_000, inputs::writePrioritizedRequests);
    measureScaling(
        "suspended requests, passed over as often", 500_000, inputs::writeSuspendedRequests);
    measureScaling("jobs, and a tenth as many races", 100_000, inputs::writeManyRaces);
    measureScaling("rows of an offers table with only `until`", 100_000, inputs::writeOffersTable);
    measureProcessScaling(
        "scenarios under `run --html`",
        10_000,
        size -> buildNextupProcess("run", "--html", PAGE_FILE, inputs.writeSuite(size / 100, 100)));
    measureProcessScaling(
        "`repl` lines, every tenth of them undone",
        100_000,
        size -> buildNextupProcess("repl").redirectInput(new File(inputs.writeUndoSession(size))));
  }

  private static void measureScaling(String workload, int size, IntFunction<String> input) {
    measureProcessScaling(workload, size, n -> buildNextupProcess("test", input.apply(n)));
  }

  private static void measureProcessScaling(
      String workload, int size, IntFunction<ProcessBuilder> command) {
    double[] times =
        measureSeconds(3, limitHeap(command.apply(size)), limitHeap(command.apply(size / 10)));
    printRow(
        workload,
        "%,d".formatted(size),
        "%.2f s".formatted(times[0]),
        "%.2f s".formatted(times[1]),
        "%.1fx".formatted(times[0] / times[1]));
  }

  private static void measureLibraryCalls() throws RunnerException {
    var options =
        new OptionsBuilder()
            .include(LibraryCalls.class.getName())
            .verbosity(VerboseMode.SILENT)
            .shouldFailOnError(true);
    Collection<RunResult> results = new Runner(options.build()).run();
    printHeader("call", "events", "time for each event");
    for (RunResult result : results) {
      int eventCount = Integer.parseInt(result.getParams().getParam("eventCount"));
      double nanos = 1000 * result.getPrimaryResult().getScore() / eventCount;
      printRow(
          "`" + result.getPrimaryResult().getLabel() + "`",
          "%,d".formatted(eventCount),
          "%.0f ns".formatted(nanos));
    }
  }

  private static void printComparison(
      String workload, double nextupValue, double peerValue, String format, String target) {
    printRow(
        workload,
        format.formatted(nextupValue),
        format.formatted(peerValue),
        "%.1fx".formatted(peerValue / nextupValue),
        target);
  }

  private static void printHeader(String... titles) {
    System.out.println();
    printRow(titles);
    System.out.println("|---".repeat(titles.length) + "|");
  }

  private static void printRow(String... cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }
}
