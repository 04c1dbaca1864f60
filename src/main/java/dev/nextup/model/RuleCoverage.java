package dev.nextup.model;

import dev.nextup.rules.Rule;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The rules that have been exercised. Some label no effect, and are implied by other effects. */
final class RuleCoverage {
  private final Set<Rule> rules = EnumSet.noneOf(Rule.class);

  Checkpoint createCheckpoint() {
    return Checkpoint.ofElements(rules);
  }

  Set<Rule> getRules() {
    return Collections.unmodifiableSet(rules);
  }

  void addDueEffects(List<Effect> effects) {
    if (!effects.isEmpty()) {
      rules.add(Rule.H6);
      addEffects(effects);
    }
  }

  void addResult(EngineResult result) {
    Rule rule = result.verdict().rule();
    rules.add(rule);
    if (rule.isPoolRule() && !result.accepted()) {
      rules.add(Rule.P9);
    }
    addEffects(result.effects());
  }

  private void addEffects(List<Effect> effects) {
    for (Effect effect : effects) {
      rules.add(effect.rule());
      if (effect.kind() == Effect.RunKind.STARTED) {
        rules.add(Rule.P4);
      } else if (effect.kind() == Effect.HoldKind.OFFERED) {
        rules.add(Rule.H2);
      } else if (effect.kind() == Effect.HoldKind.LENT) {
        rules.add(Rule.H3);
      }
    }
  }
}
