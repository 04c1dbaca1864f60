package dev.nextup.whatif;

import static java.util.stream.Collectors.joining;

import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.phrase.PhraseSet;
import java.util.ArrayList;
import java.util.List;

/** Applies overrides to the scenarios of one file, and keeps the originals for comparison. */
public final class WhatIfRun {
  private final List<SettingOverride> overrides;
  private PhraseSet phrases = PhraseSet.EMPTY;
  private List<Scenario> originals = List.of();
  private List<Scenario> overridden = List.of();

  public WhatIfRun(List<SettingOverride> overrides) {
    this.overrides = overrides;
  }

  /**
   * Returns {@code scenarios} with every override. The last override of a setting takes precedence.
   */
  public List<Scenario> applyOverrides(ScenarioDocument document, List<Scenario> scenarios) {
    originals = scenarios;
    overridden = scenarios;
    for (SettingOverride override : overrides) {
      phrases = PhraseSet.of(document.phrases());
      overridden =
          overridden.stream().map(scenario -> override.applyTo(scenario, phrases)).toList();
    }
    return overridden;
  }

  public List<OutcomeChange> listChanges(int scenarioIndex) {
    return overrides.isEmpty()
        ? List.of()
        : OutcomeChange.compareScenarios(
            originals.get(scenarioIndex), overridden.get(scenarioIndex), phrases);
  }

  /** Returns the lines that follow a scenario's trace; empty if there is no override. */
  public List<String> formatChanges(int scenarioIndex) {
    if (overrides.isEmpty()) {
      return List.of();
    }
    var lines = new ArrayList<>(OutcomeChange.formatChanges(listChanges(scenarioIndex)));
    String settings =
        overrides.stream().map(override -> override.range().getContent()).collect(joining("; "));
    lines.set(0, "With " + settings + ", " + lines.getFirst());
    lines.addFirst("");
    return lines;
  }
}
