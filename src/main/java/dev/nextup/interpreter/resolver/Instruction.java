package dev.nextup.interpreter.resolver;

import dev.nextup.driver.EngineConfig;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.model.Transition;
import java.util.List;

/** A resolved statement: valid, with canonical names and absolute times. */
public sealed interface Instruction {
  record Configure(EngineConfig config, Setting setting) implements Instruction {}

  record Execute(Transition transition) implements Instruction {}

  record Evaluate(Expectation expectation) implements Instruction {}

  /** An expectation with an unknown name. It fails even if negated, so that a typo cannot pass. */
  record Fail(Expectation expectation, Diagnostic unknownName) implements Instruction {}

  record Show() implements Instruction {}

  /** A {@code why} statement. Its name may denote symbols of several kinds. */
  record Explain(Name subject, List<Name> symbols) implements Instruction {}
}
