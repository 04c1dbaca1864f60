package dev.nextup.cli.command;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.ExitCode;
import dev.nextup.cli.OutputFiles;
import dev.nextup.cli.OutputKind;
import dev.nextup.cli.Usage;
import dev.nextup.cli.Usage.Option;
import dev.nextup.io.AtomicFileWriter;
import dev.nextup.io.InvalidInputException;
import dev.nextup.plan.Plan;
import dev.nextup.plan.PlanResult;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.plan.options.PlanOptions;
import dev.nextup.plan.report.PlanPage;
import dev.nextup.plan.report.PlanResultExporter;
import dev.nextup.plan.report.PlanResultPrinter;
import dev.nextup.text.TerminalWriter;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

final class PlanCommand implements Subcommand {
  private static final int BAR_WIDTH = 30;

  @Override
  public Usage getUsage() {
    var flags = new ArrayList<Option>();
    for (PlanOption option : PlanOption.values()) {
      flags.add(new Option(option.getName(), option.valueName, option.formatHelp()));
    }
    flags.add(new Option("format", "text|json|csv", "json and csv give waits in minutes"));
    flags.add(new Option("html", OutputKind.PLAN_PAGE, "also write a page with charts"));
    return new Usage(
        "plan",
        "pool|lab",
        "Find how many workers or devices are needed, and how long people will wait.",
        flags,
        List.of(
            "nextup plan pool --workers 4..10 --queue 0,16 --arrivals 50/h --work 8m --goal 'p95 < 5m'",
            "nextup plan pool --workers 1..4 --demand examples/plan/builds.csv",
            "nextup plan lab --requests 6/d --open '9:00 to 18:00 on weekdays' --goal 'p95 < 4h'",
            "nextup plan lab --devices 4 --requests 6/d --policy queue,first-click --scripted 20%"));
  }

  @Override
  public int runCommand(Arguments arguments, Console console) {
    String format = arguments.getChoice("format");
    Optional<String> htmlFile =
        new OutputFiles(arguments, arguments.getValue("demand").stream().toList())
            .reserveFile("html");
    Plan plan =
        new Plan(
            parseOptions(arguments),
            name ->
                name.equals("-")
                    ? console.in()
                    : Files.newInputStream(InvalidInputException.parsePath(name)));
    PlanResult result = runWithProgressBar(plan, console.err());
    // The page is written first, because a closed pipe terminates the command.
    htmlFile.ifPresent(file -> AtomicFileWriter.writeFile(file, new PlanPage(result)::writePage));
    switch (format) {
      case "json" -> PlanResultExporter.printJson(result, console.out());
      case "csv" -> PlanResultExporter.printCsv(result, console.out());
      default -> PlanResultPrinter.printText(result, console.out());
    }
    return ExitCode.SUCCESS;
  }

  private static PlanOptions parseOptions(Arguments arguments) {
    var values = new LinkedHashMap<String, String>();
    for (PlanOption option : PlanOption.values()) {
      if (arguments.hasOption(option.getName())) {
        values.put(
            option.getName(),
            option.valueName.isEmpty() ? "" : arguments.getValue(option.getName()).orElseThrow());
      }
    }
    return PlanOptions.of(arguments.getOperands(1, 1).getFirst(), values, false);
  }

  private static PlanResult runWithProgressBar(Plan plan, TerminalWriter err) {
    try {
      return plan.computeResult(ratio -> err.showProgress(formatProgressBar(ratio)));
    } finally {
      err.showProgress("");
    }
  }

  private static String formatProgressBar(double ratio) {
    int filledWidth = (int) (ratio * BAR_WIDTH);
    return "[%s%s] %s%%"
        .formatted(
            "#".repeat(filledWidth), "-".repeat(BAR_WIDTH - filledWidth), (int) (ratio * 100));
  }
}
