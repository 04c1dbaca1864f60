package dev.nextup.report;

import static java.util.stream.Collectors.joining;

import dev.nextup.interpreter.StepResult;
import dev.nextup.interpreter.system.Divergence;
import dev.nextup.language.printer.Printer;
import dev.nextup.model.Transition;
import dev.nextup.report.TraceRow.Detail;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Formats a real system's divergences, failures and missing capabilities. */
public final class SystemExplainer {
  private SystemExplainer() {}

  /** Returns the step and both results of {@code divergence}, or an empty list if it is null. */
  static List<Detail> explainDivergence(
      @Nullable Divergence divergence, EffectFormatter formatter) {
    if (divergence == null) {
      return List.of();
    }
    Transition transition = divergence.transition();
    String step = "line " + transition.line() + ", " + formatTransition(transition, formatter);
    return List.of(
        new Detail("diverged", step + " (" + divergence.rule() + ")"),
        new Detail("rules", divergence.expected()),
        new Detail("system", divergence.actual()));
  }

  private static String formatTransition(Transition transition, EffectFormatter formatter) {
    Printer printer = formatter.printer();
    return switch (transition) {
      case Transition.Wait wait -> "at " + formatter.formatTime(wait.time());
      case Transition.Single single -> printer.printCommand(single.command());
      case Transition.Race race ->
          race.lanes().stream()
              .map(lane -> lane.stream().map(printer::printCommand).collect(joining(" then ")))
              .collect(joining(" | ", "race ", ""));
    };
  }

  /** Returns why the system did not execute {@code step}, in one line. */
  public static String formatProblem(StepResult.NotExecuted step) {
    return switch (step) {
      case StepResult.Unsupported unsupported -> formatMissingCapabilities(unsupported.missing());
      case StepResult.SystemFailed failure -> String.valueOf(failure.error().getMessage());
    };
  }

  public static String formatMissingCapabilities(List<String> missingCapabilities) {
    return "the driver does not support: " + String.join(", ", missingCapabilities);
  }

  /** Returns the request, the response and any earlier divergence. */
  public static List<Detail> listDetails(StepResult.NotExecuted step, EffectFormatter formatter) {
    var details = new ArrayList<Detail>();
    if (step instanceof StepResult.SystemFailed failure) {
      failure.error().getDetails().forEach(line -> details.add(new Detail("", line)));
      details.addAll(explainDivergence(failure.divergence(), formatter));
    }
    return details;
  }

  /** Returns a note if a race failed at {@code runNumber > 1}, or else an empty list. */
  public static List<String> describeRun(int runNumber) {
    return runNumber > 1
        ? List.of("this is run " + runNumber + "; the earlier runs had no failure")
        : List.of();
  }
}
