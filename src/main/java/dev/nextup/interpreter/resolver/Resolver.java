package dev.nextup.interpreter.resolver;

import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.Verb;
import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.Step;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.model.Checkpoint;
import dev.nextup.model.ModelStateSet;
import dev.nextup.model.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves the statements of one scenario, in order, to {@link Instruction}s. */
public final class Resolver {
  private final SymbolTable symbols;
  private final ModelStateSet model;
  private final Clock clock = new Clock();
  private final StatementOrderValidator orderValidator = new StatementOrderValidator();

  /** The models that settings name, with absolute locations. */
  private final List<Name> configuredModels = new ArrayList<>();

  private EngineConfig config = EngineConfig.DEFAULT;

  /** Creates a resolver that declares names in {@code symbols} and only reads {@code model}. */
  public Resolver(SymbolTable symbols, ModelStateSet model) {
    this.symbols = symbols;
    this.model = model;
  }

  /**
   * Resolves the next step.
   *
   * @throws InvalidStatementException if it is invalid, in which case nothing has changed
   */
  public Instruction resolveStep(Step step) {
    return switch (step.statement()) {
      case Statement.Action action ->
          new Instruction.Execute(resolveAction(action, step.range().line()));
      case Expectation expectation -> resolveExpectation(expectation, step);
      case Setting setting -> resolveSetting(setting, step);
      case Statement.Show show -> new Instruction.Show();
      case Statement.Why(Name subject) -> resolveWhy(subject);
      case Statement.Invalid(InvalidStatementException error) -> throw error;
      case Statement.Unparsed unparsed ->
          throw new IllegalArgumentException("step must be expanded first, got " + unparsed);
    };
  }

  /** Advancing the clock is the last check that can fail, so names are declared after it. */
  private Transition resolveAction(Statement.Action action, int line) {
    return switch (action) {
      case Statement.Act(Event event, TimeLiteral at) -> {
        if (event.verb().getEngine() == EngineKind.HOLDS) {
          new EventValidator(symbols, model).validateEvent(event);
        }
        long time = clock.advanceTo(at);
        orderValidator.recordEvent(event.verb(), line);
        yield new Transition.Single(line, time, symbols.declareSymbols(event));
      }
      case Statement.Race(List<List<Event>> lanes, TimeLiteral at) -> {
        new EventValidator(symbols, model).validateRace(lanes);
        long time = clock.advanceTo(at);
        var race =
            new Transition.Race(
                line,
                time,
                lanes.stream()
                    .map(lane -> lane.stream().map(symbols::declareSymbols).toList())
                    .toList());
        orderValidator.recordRace(race);
        yield race;
      }
      case Statement.Wait(TimeLiteral duration) ->
          new Transition.Wait(line, clock.advanceBy(duration));
      case Statement.WaitUntil(TimeLiteral time) ->
          new Transition.Wait(line, clock.advanceTo(time));
    };
  }

  private Instruction resolveExpectation(Expectation expectation, Step step) {
    orderValidator.validateExpectation(expectation, step.isArranged());
    if (expectation instanceof Expectation.StateList list) {
      list.entries().forEach(entry -> clock.recordStyle(entry.time()));
    } else if (expectation instanceof Expectation.DueTime dueTime) {
      clock.recordStyle(dueTime.time());
    }
    try {
      Expectation resolved = expectation.mapNames(symbols::resolveName);
      orderValidator.recordExpectation(
          step, step.isArranged() ? null : findImplicitEngine(resolved));
      return new Instruction.Evaluate(resolved);
    } catch (InvalidStatementException unknownName) {
      return new Instruction.Fail(expectation, step.createDiagnostic(unknownName));
    }
  }

  /** Returns the engine of an expectation that may have no name, and so hold without any event. */
  private static @Nullable EngineKind findImplicitEngine(Expectation expectation) {
    if (expectation instanceof Expectation.StateList list) {
      return list.kind().getEngine();
    }
    return expectation instanceof Expectation.Count count && count.subject() == null
        ? EngineKind.POOL
        : null;
  }

  private Instruction resolveSetting(Setting setting, Step step) {
    orderValidator.validateSetting(setting);
    if (setting instanceof Setting.Opening opening) {
      clock.setHoursStyle(opening.style());
    }
    config =
        setting.applyTo(
            config,
            name -> {
              configuredModels.add(
                  new Name(name.kind(), name.text(), step.resolveLocation(name.location())));
              return symbols.reserveModel(name);
            });
    return new Instruction.Configure(config, setting);
  }

  private Instruction resolveWhy(Name subject) {
    var matches = new ArrayList<Name>();
    for (SymbolKind kind : SymbolKind.CONCRETE) {
      String symbol = symbols.findSymbol(kind, subject.text());
      if (symbol != null) {
        matches.add(new Name(kind, symbol));
      }
    }
    if (matches.isEmpty()) {
      throw symbols.createUnknownNameError(subject, "");
    }
    return new Instruction.Explain(subject, matches);
  }

  /** Returns {@code expectation} with canonical names, or null if one of them is not declared. */
  public @Nullable Expectation resolveNames(Expectation expectation) {
    return Statement.listNames(expectation).stream().allMatch(symbols::isDeclaredAs)
        ? expectation.mapNames(symbols::resolveName)
        : null;
  }

  /** Saves this resolver and its symbols. */
  public Checkpoint createCheckpoint() {
    return Checkpoint.of(
        symbols.createCheckpoint(),
        clock.createCheckpoint(),
        orderValidator.createCheckpoint(),
        Checkpoint.ofSize(configuredModels),
        Checkpoint.ofValue(config, saved -> config = saved));
  }

  /** Marks the end of the steps that this scenario shares with others. */
  public void endBackground() {
    orderValidator.endBackground();
  }

  /** Returns an invalid step for each error that is detectable only at the end of the scenario. */
  public List<Step> findFinalErrors() {
    var errors = new ArrayList<>(orderValidator.findUnusedEngineErrors());
    for (Name name : configuredModels) {
      if (symbols.findSymbol(SymbolKind.MODEL, name.text()) == null) {
        var error =
            symbols.createUnknownNameError(
                name,
                "These terms apply to nothing; to add a model with no devices, write: stock "
                    + name
                    + ": none");
        errors.add(new Step((SourceRange) name.location(), new Statement.Invalid(error)));
      }
    }
    return errors;
  }

  /** Returns whether an expectation has followed the background. */
  public boolean hasOwnExpectation() {
    return orderValidator.hasOwnExpectation();
  }

  /** Returns the verbs of the events so far. */
  public Set<Verb> getUsedVerbs() {
    return orderValidator.getUsedVerbs();
  }

  /** Returns whether a setting or an event has referred to {@code engine}. */
  public boolean mentionsEngine(EngineKind engine) {
    return orderValidator.mentionsEngine(engine);
  }

  public long getTime() {
    return clock.getTime();
  }

  public TimeStyle getTimeStyle() {
    return clock.getStyle();
  }

  public ScenarioContext getContext() {
    return new ScenarioContext(
        config, orderValidator.getMentionedEngines(), clock.getStyle(), clock.getHoursStyle());
  }
}
