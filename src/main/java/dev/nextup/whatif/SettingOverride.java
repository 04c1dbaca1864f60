package dev.nextup.whatif;

import dev.nextup.driver.Verb;
import dev.nextup.interpreter.ScenarioExecution;
import dev.nextup.interpreter.StepResult;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.Parser;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.text.Messages;
import java.util.ArrayList;

/** A setting that overrides a scenario's setting. It is inserted as an additional step. */
public record SettingOverride(SourceRange range, Setting setting) {
  /**
   * Parses the argument of {@code command}, such as {@code --set}.
   *
   * @throws InvalidInputException if it is not a setting
   */
  public static SettingOverride parseArgument(String command, SourceRange range) {
    Statement statement = Parser.parseStatement(range.getContent());
    if (statement instanceof Setting setting) {
      return new SettingOverride(range, setting);
    }
    throw new InvalidInputException(
        command + ": expected a setting, got " + Messages.quoteText(range.getContent()),
        statement instanceof Statement.Invalid invalid && !range.getContent().isEmpty()
            ? invalid.error().getProblem() + "; " + invalid.error().getHint()
            : "for example: offers last 30m, or workers 3");
  }

  /**
   * Returns the index among all steps, background included, that follows each setting and precedes
   * each event of this setting's engine.
   *
   * @throws InvalidInputException if one step has both such a setting and such an event
   */
  public int findInsertionIndex(Scenario scenario, PhraseSet phrases) {
    var execution = new ScenarioExecution(null, phrases);
    int backgroundSize = scenario.background().size();
    int insertionIndex = 0;
    for (int index = 0; index < scenario.countSteps(); index++) {
      insertionIndex = index == backgroundSize ? index : insertionIndex;
      Step step =
          index < backgroundSize
              ? scenario.background().get(index)
              : scenario.steps().get(index - backgroundSize);
      var results = new ArrayList<StepResult>();
      execution.executeStep(step, (part, result) -> results.add(result));
      boolean hasSameSetting = results.stream().anyMatch(this::isSameKind);
      if (results.stream().anyMatch(this::locksSetting)) {
        if (hasSameSetting) {
          throw new InvalidInputException(
              "cannot apply "
                  + Messages.quoteText(range.getContent())
                  + ": line "
                  + step.range().line()
                  + " has both that setting and an event",
              "write them on separate lines");
        }
        return insertionIndex;
      }
      insertionIndex = hasSameSetting ? index + 1 : insertionIndex;
    }
    return Math.max(insertionIndex, backgroundSize);
  }

  private boolean isSameKind(StepResult result) {
    return result instanceof StepResult.Configured configured
        && setting.getClass().isInstance(configured.setting());
  }

  private boolean locksSetting(StepResult result) {
    return result.results().stream()
        .map(event -> event.command().verb())
        .anyMatch(verb -> verb != Verb.STOCK && verb.getEngine() == setting.getEngine());
  }

  /** Returns {@code scenario} with this setting. */
  public Scenario applyTo(Scenario scenario, PhraseSet phrases) {
    int index = findInsertionIndex(scenario, phrases);
    var background = new ArrayList<>(scenario.background());
    var steps = new ArrayList<>(scenario.steps());
    if (index < background.size()) {
      background.add(index, new Step(range, setting));
    } else {
      steps.add(index - background.size(), new Step(range, setting));
    }
    return new Scenario(
        scenario.title(),
        scenario.range(),
        scenario.firstLine(),
        scenario.lastLine(),
        scenario.parentLines(),
        scenario.tags(),
        background,
        steps);
  }
}
