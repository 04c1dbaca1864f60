package dev.nextup.conformance.stateful;

import static dev.nextup.conformance.ReportPrinter.printField;

import dev.nextup.conformance.ReportPrinter;
import dev.nextup.conformance.conversion.ScenarioFormatter;
import dev.nextup.driver.Capability;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.session.StateComparator;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.printer.Printer;
import dev.nextup.protocol.CaseStep;
import dev.nextup.protocol.TimedCommand;
import dev.nextup.rules.Rule;
import dev.nextup.text.Messages;
import dev.nextup.text.TerminalWriter;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * A shrunk failure of a driver, and its report.
 *
 * @param reproductions whether each repetition on a new connection failed; empty if there were none
 */
record DriverCounterexample(
    StepFailure failure, Rule rule, Set<Capability> capabilities, List<Boolean> reproductions) {
  private static final int MAX_PRINTED_ORDERS = 6;

  void printReport(TerminalWriter out) {
    ReportPrinter.printHeading(out, formatProblem());
    printDetails(out, "");
    if (failure.error() == null || failure.testCase().getEventCount() > 0) {
      printScenarios(out.println());
    }
  }

  /** Returns scenarios that pass {@code test}, and fail it with {@code --driver}. */
  String formatScenarioFile() {
    return TerminalWriter.captureOutput(
        out -> {
          out.println(ReportPrinter.FILE_HEADER + formatProblem() + ".");
          printDetails(out, "#");
          printScenarios(out.println());
        });
  }

  private String formatProblem() {
    return failure.error() == null
        ? "the system differs from the rules"
        : "the driver failed: " + failure.error().getMessage();
  }

  private void printDetails(TerminalWriter out, String prefix) {
    BiConsumer<String, String> printLine =
        (label, text) -> printField(out.print(prefix), label, text);
    List<CaseStep> steps = failure.testCase().listSteps();
    if (failure.error() == null) {
      printLine.accept("rule", ReportPrinter.formatRule(rule));
    }
    printLine.accept(
        "step",
        steps.isEmpty()
            ? "reset, and any initial stock"
            : ScenarioFormatter.formatStep(steps.getLast()));
    if (failure.testCase().hasRace() && failure.error() == null) {
      printLine.accept(
          "detail", "no interleaving of the lanes gives the observed results and state");
      for (int i = 0; i < steps.size(); i++) {
        List<TimedCommand> events = steps.get(i).listEvents();
        for (int j = 0; j < events.size(); j++) {
          if (!events.get(j).isWait()) {
            printLine.accept(
                "observed", formatObservation(events.get(j), failure.history().get(i).get(j)));
          }
        }
      }
    }
    failure.differences().stream()
        .limit(MAX_PRINTED_ORDERS)
        .forEach(text -> printLine.accept("detail", text));
    if (failure.error() != null) {
      failure.error().getDetails().forEach(line -> out.print(prefix).printSpaces(2).println(line));
    } else if (failure.findViolatedInvariant(capabilities).isEmpty()) {
      printLine.accept(
          "warning",
          "no single expectation states this difference, so the scenario passes test --driver");
    }
    if (!reproductions.isEmpty()) {
      printLine.accept("checked", formatReproductions());
    }
  }

  private static String formatObservation(TimedCommand event, EventResult result) {
    return (event.lane() > 0 ? "lane " + event.lane() + ": " : "")
        + Printer.SHORT.printCommand(event.command())
        + " -> "
        + StateComparator.formatResult(result);
  }

  private String formatReproductions() {
    int failureCount = Collections.frequency(reproductions, true);
    String summary =
        "shrunk to %s; failed in %d of %d runs on a new connection"
            .formatted(
                Messages.formatCount(failure.testCase().getEventCount(), "event"),
                failureCount,
                reproductions.size());
    return failure.testCase().hasRace() || failureCount == reproductions.size()
        ? summary
        : summary + ", so reset does not discard all state, or the system is nondeterministic";
  }

  private void printScenarios(TerminalWriter out) {
    List<Expectation> invariants = failure.listInvariants(capabilities);
    // An invariant on the event's result, if any, is first, and is printed as context.
    Stream<Expectation> context = invariants.stream().limit(1);
    Optional<Expectation> violated = failure.findViolatedInvariant(capabilities);
    List<Expectation> expectations =
        Stream.concat(
                context.filter(
                    first -> violated.isEmpty() || first instanceof Expectation.OfResult),
                violated.stream())
            .distinct()
            .toList();
    List<String> lines = ScenarioFormatter.formatCase(failure.testCase(), expectations);
    ReportPrinter.printScenario(out, ReportPrinter.formatRule(rule), lines);
    if (!failure.testCase().hasRace() && reproductions.indexOf(true) > 0) {
      ReportPrinter.printScenario(out.println(), "The same again, after a reset", lines);
    }
  }
}
