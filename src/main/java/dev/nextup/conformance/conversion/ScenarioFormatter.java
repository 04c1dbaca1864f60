package dev.nextup.conformance.conversion;

import dev.nextup.conformance.generator.NameKind;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.StateView;
import dev.nextup.driver.Verb;
import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.StateListKind;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.language.printer.Printer;
import dev.nextup.model.EngineDriver;
import dev.nextup.model.EngineResult;
import dev.nextup.pool.Snapshot;
import dev.nextup.protocol.CaseStep;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Formats a case as the lines of a scenario that passes on the reference model. */
public final class ScenarioFormatter {
  private static final int MAX_PRINTED_ENTRIES = 10;

  private ScenarioFormatter() {}

  /** Returns the settings, stock and steps of {@code testCase}, and then {@code expectations}. */
  public static List<String> formatCase(ConformanceCase testCase, List<Expectation> expectations) {
    List<Statement> statements = listSetupStatements(testCase);
    testCase.listSteps().forEach(step -> statements.add(toStatement(step)));
    statements.addAll(expectations);
    return statements.stream().map(Printer.SHORT::printStatement).toList();
  }

  /** Formats {@code testCase} with the expectations that are observable in its batch response. */
  public static List<String> formatBatchCase(ConformanceCase testCase) {
    EngineDriver model = testCase.createModel();
    List<EngineResult> results =
        testCase.events().stream().map(event -> event.applyTo(model)).toList();
    StateView state = model.readState();
    boolean isPool = testCase.engine() == EngineKind.POOL;
    var expectations = new ArrayList<Expectation>();
    if (!results.isEmpty() && (isPool || results.getLast().command().verb() == Verb.CLAIM)) {
      expectations.add(
          results.getLast().accepted()
              ? new Expectation.Accepted()
              : new Expectation.Rejected(null));
    }
    if (isPool) {
      expectations.add(ExpectationLister.toActiveList(state.getActive(), true));
      expectations.add(ExpectationLister.toWaitingList(state.getWaiting()));
    } else {
      expectations.add(
          ExpectationLister.toAssignmentList(StateListKind.LOANS, state.getLoans(), true));
    }
    return formatCase(testCase, expectations);
  }

  /** Returns the settings, the stock in its own order, and the models with no initial stock. */
  private static List<Statement> listSetupStatements(ConformanceCase testCase) {
    EngineConfig config = testCase.config();
    var statements =
        new ArrayList<Statement>(Setting.listSettings(config, testCase.engine(), null));
    if (testCase.engine() == EngineKind.POOL) {
      statements.set(0, new Setting.PoolSize(config.workers(), null));
      statements.add(1, new Setting.PoolSize(null, config.queueLimit()));
    } else {
      statements.removeAll(Setting.listSettings(EngineConfig.DEFAULT, EngineKind.HOLDS, null));
    }
    var supplies = new ArrayList<>(testCase.getStockCommand().supplies());
    for (String model : NameKind.MODEL.listNames(testCase)) {
      if (supplies.stream().noneMatch(supply -> supply.model().equals(model))) {
        supplies.add(new Command.Supply(model, List.of()));
      }
    }
    supplies.forEach(
        supply ->
            statements.add(new Statement.Act(Event.of(new Command.Stock(List.of(supply))), null)));
    return statements;
  }

  /** Returns "at event 2, submit b: ", for the event at the 0-based {@code index}. */
  public static String formatLocation(ConformanceCase testCase, int index) {
    return "at event " + (index + 1) + ", " + formatStep(testCase.listSteps().get(index)) + ": ";
  }

  public static String formatStep(CaseStep step) {
    return Printer.SHORT.printStatement(toStatement(step));
  }

  /** Returns "expected X, got Y" for the first list in which two snapshots differ. */
  public static String formatMismatch(Snapshot expected, Snapshot actual) {
    Function<Snapshot, Expectation> toList =
        expected.active().equals(actual.active())
            ? snapshot -> ExpectationLister.toWaitingList(snapshot.waiting())
            : snapshot ->
                ExpectationLister.toActiveList(
                    snapshot.active().stream()
                        .map(run -> new StateView.ActiveJob(run.job(), run.token()))
                        .toList(),
                    true);
    Printer printer = Printer.SHORT.withMaxEntries(MAX_PRINTED_ENTRIES);
    return "expected "
        + printer.printCondition(toList.apply(expected))
        + ", got "
        + printer.printCondition(toList.apply(actual));
  }

  private static Statement toStatement(CaseStep step) {
    TimedCommand first = step.getFirstEvent();
    if (first.isWait()) {
      return new Statement.WaitUntil(toLiteral(first.time()));
    }
    TimeLiteral time =
        first.command().verb().getEngine() == EngineKind.HOLDS ? toLiteral(first.time()) : null;
    List<List<Event>> lanes =
        step.lanes().stream()
            .map(lane -> lane.stream().map(event -> Event.of(event.command())).toList())
            .toList();
    return step.isRace()
        ? new Statement.Race(lanes, time)
        : new Statement.Act(lanes.getFirst().getFirst(), time);
  }

  static TimeLiteral toLiteral(long time) {
    return TimeStyle.MINUTES.toLiteral(time, 0);
  }
}
