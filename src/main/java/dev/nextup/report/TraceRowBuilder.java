package dev.nextup.report;

import static java.util.stream.Collectors.joining;

import dev.nextup.driver.Command;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.session.StateComparator;
import dev.nextup.interpreter.StepResult;
import dev.nextup.interpreter.history.HistoryEntry;
import dev.nextup.interpreter.system.SystemResponse;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.printer.Printer;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineResult;
import dev.nextup.report.TraceRow.Detail;
import dev.nextup.report.TraceRow.Kind;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts the step results of one scenario to {@link TraceRow}s. */
public final class TraceRowBuilder {
  private static final int MAX_LISTED_DEVICES = 3;
  private static final int MAX_STATEMENT_LENGTH = 200;

  private final EffectFormatter formatter;
  private boolean hasAddedStockHint;
  private int sentenceLine;

  public TraceRowBuilder(EffectFormatter formatter) {
    this.formatter = formatter;
  }

  /** Returns all rows of {@code steps}, in order. */
  public List<TraceRow> buildRows(List<StepResult> steps) {
    var rows = new ArrayList<TraceRow>();
    for (StepResult step : steps) {
      step.dueEffects().forEach(effect -> rows.add(buildDueRow(step, effect)));
      TraceRow stepRow = buildStepRow(step);
      if (stepRow != null) {
        rows.add(stepRow);
      }
      for (int i = 0; i < step.results().size(); i++) {
        rows.add(buildEventRow(step, i));
      }
    }
    return rows;
  }

  /** Returns the row of one of the due effects of {@code step}. */
  public TraceRow buildDueRow(StepResult step, Effect effect) {
    return new TraceRow(Kind.DUE, step.line(), effect.time(), "", List.of(describeEffect(effect)));
  }

  /** Returns whether {@code step} is one of the statements of the latest sentence. */
  boolean isInSentence(StepResult step) {
    return step.line() == sentenceLine && !(step instanceof StepResult.Expanded);
  }

  /** A sentence's statements are printed in the short form, which is canonical. */
  private Printer getPrinter(StepResult step) {
    return isInSentence(step) ? Printer.SHORT : formatter.printer();
  }

  /** Returns the row that precedes the event rows of {@code step}, if it has one. */
  public @Nullable TraceRow buildStepRow(StepResult step) {
    Printer printer = getPrinter(step);
    return switch (step) {
      case StepResult.Expanded expanded -> {
        sentenceLine = expanded.line();
        yield createRow(Kind.SENTENCE, step, expanded.text(), List.of());
      }
      case StepResult.Configured(int line, long time, Setting setting)
          when setting != null && isInSentence(step) ->
          createRow(Kind.SETTING, step, printer.printStatement(setting), List.of());
      case StepResult.Passed passed ->
          createRow(Kind.PASSED, step, printer.printCondition(passed.expectation()), List.of());
      case StepResult.Failed failed ->
          createRow(
              Kind.FAILED,
              step,
              printer.printCondition(failed.expectation()),
              FailurePrinter.explainFailure(failed, formatter));
      case StepResult.Waited waited ->
          createRow(
              Kind.WAIT, step, printer.printStatement(waited.statement()), explainDivergence(step));
      case StepResult.Raced race when race.system() != null -> {
        var details = new ArrayList<>(List.of(new Detail("", "the lanes were sent together")));
        details.addAll(explainDivergence(step));
        yield createRow(Kind.RACE, step, "race", details);
      }
      case StepResult.NotExecuted problem -> {
        var details =
            new ArrayList<>(List.of(new Detail("", SystemExplainer.formatProblem(problem))));
        details.addAll(SystemExplainer.listDetails(problem, formatter));
        yield createRow(
            Kind.FAILED,
            step,
            Messages.truncateText(problem.range().getContent(), MAX_STATEMENT_LENGTH),
            details);
      }
      case StepResult.Skipped skipped -> null;
      case StepResult.Raced race -> {
        String outcomes =
            race.outcomeCount() == 1 ? "1 outcome" : race.outcomeCount() + " different outcomes";
        yield createRow(
            Kind.RACE,
            step,
            "race",
            List.of(
                new Detail(
                    "", race.orderCount() + " orders, " + outcomes + "; in the written order:")));
      }
      case StepResult.Shown shown ->
          createRow(Kind.SHOW, step, "show", describeOutcomes(shown.outcomes()));
      case StepResult.Explained explained ->
          createRow(
              Kind.WHY,
              step,
              "why " + explained.subject(),
              explained.history().stream().map(this::describeHistoryEntry).toList());
      case StepResult.Executed executed -> null; // Has only an event row.
      case StepResult.Configured configured -> null; // Printed in the heading.
      case StepResult.Invalid invalid -> null; // Reported as a diagnostic.
    };
  }

  /** Returns whether {@code step} has no system response, or one that confirms its effects. */
  public static boolean hasValidEffects(StepResult step) {
    return step.system() == null || step.system().confirmsEffects();
  }

  private List<Detail> explainDivergence(StepResult step) {
    return step.system() == null
        ? List.of()
        : SystemExplainer.explainDivergence(step.system().divergence(), formatter);
  }

  /** Returns the row of the event at {@code index} in the results of {@code step}. */
  public TraceRow buildEventRow(StepResult step, int index) {
    EngineResult expected = step.results().get(index);
    SystemResponse system = step.system();
    if (system == null) {
      return buildEngineRow(step, expected);
    }
    EventResult actual = system.results().get(index);
    var details = new ArrayList<>(List.of(new Detail("", StateComparator.formatResult(actual))));
    if (system.confirmsEffects()) {
      details.addAll(buildEngineRow(step, expected).details());
    } else if (step instanceof StepResult.Executed) {
      details.addAll(explainDivergence(step));
      if (system.hadDiverged() && !matchesResult(expected, actual)) {
        details.add(
            new Detail(
                "rules",
                StateComparator.formatResult(expected) + " (" + expected.verdict().rule() + ")"));
      }
    }
    return createRow(
        actual.accepted() ? Kind.ACCEPTED : Kind.REJECTED,
        step,
        getPrinter(step).printCommand(expected.command()),
        details);
  }

  /** A null reason in {@code actual} matches any expected reason. */
  private static boolean matchesResult(EventResult expected, EventResult actual) {
    return expected.accepted() == actual.accepted()
        && (actual.reason() == null || actual.reason().equals(expected.reason()));
  }

  private TraceRow buildEngineRow(StepResult step, EngineResult result) {
    var details = new ArrayList<Detail>(2);
    if (!result.accepted()) {
      details.add(
          new Detail(result.verdict().rule(), "", formatter.formatRejection(result, step.time())));
    } else if (result.command() instanceof Command.Stock) {
      // A stock can have a million devices, so only its offers are listed.
      details.add(new Detail(result.verdict().rule(), "", summarizeStock(result.effects())));
      filterEffects(result.effects(), Effect.HoldKind.OFFERED)
          .forEach(offer -> details.add(describeEffect(offer)));
    } else {
      result.effects().forEach(effect -> details.add(describeEffect(effect)));
    }
    if (!hasAddedStockHint
        && step instanceof StepResult.Executed executed
        && executed.lacksStock()) {
      hasAddedStockHint = true;
      details.add(
          new Detail("hint", EffectFormatter.formatStockHint((Command.OfPerson) result.command())));
    }
    return createRow(
        result.accepted() ? Kind.ACCEPTED : Kind.REJECTED,
        step,
        getPrinter(step).printCommand(result.command()),
        details);
  }

  private String summarizeStock(List<Effect> effects) {
    List<Effect> shelved = filterEffects(effects, Effect.DeviceKind.SHELVED);
    int deviceCount = filterEffects(effects, Effect.DeviceKind.STOCKED).size();
    if (deviceCount == 0) {
      return "no devices yet";
    }
    if (shelved.size() < deviceCount) {
      return Messages.formatCount(deviceCount, "device")
          + " in service, "
          + shelved.size()
          + " on the shelf";
    }
    if (deviceCount == 1) {
      return formatter.formatEffect(shelved.getFirst());
    }
    String devices =
        deviceCount > MAX_LISTED_DEVICES
            ? deviceCount + " devices"
            : Messages.formatSeries(
                shelved.stream()
                    .map(effect -> Names.formatName(((Effect.OfDevice) effect).device().id()))
                    .toList(),
                "and");
    return devices + " go on the shelf";
  }

  private static List<Effect> filterEffects(List<Effect> effects, Effect.Kind kind) {
    return effects.stream().filter(effect -> effect.kind() == kind).toList();
  }

  /** Returns the lists of each outcome as {@code show} prints them. */
  public List<Detail> describeOutcomes(List<StepResult.Outcome> outcomes) {
    var details = new ArrayList<Detail>();
    for (int i = 0; i < outcomes.size(); i++) {
      if (outcomes.size() > 1) {
        String orders =
            outcomes.get(i).orders().stream().map(formatter::formatOrder).collect(joining("; "));
        details.add(
            new Detail(
                "", "# outcome " + (i + 1) + " of " + outcomes.size() + ", as when " + orders));
      }
      outcomes
          .get(i)
          .listExpectations()
          .forEach(
              expectation ->
                  details.add(new Detail("", Printer.SHORT.printStatement(expectation))));
    }
    return details;
  }

  private Detail describeHistoryEntry(HistoryEntry entry) {
    Command command = entry.command();
    String cause =
        " (line "
            + entry.line()
            + (command == null ? "" : ": " + formatter.printer().printCommand(command))
            + ")";
    return new Detail(
        entry.rule(),
        formatter.formatTime(entry.time()),
        formatter.formatHistoryEntry(entry) + cause);
  }

  private Detail describeEffect(Effect effect) {
    return new Detail(effect.rule(), "", formatter.formatEffect(effect));
  }

  private static TraceRow createRow(
      Kind kind, StepResult step, String statement, List<Detail> details) {
    return new TraceRow(kind, step.line(), step.time(), statement, details);
  }
}
