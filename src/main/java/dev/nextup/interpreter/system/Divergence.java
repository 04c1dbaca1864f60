package dev.nextup.interpreter.system;

import dev.nextup.model.Transition;
import dev.nextup.rules.Rule;

/**
 * The first step after which a system's results or state differed from those of the engines.
 *
 * @param expected the reference model's result or state, such as {@code rejected because no-offer}
 * @param actual the system's result or state
 */
public record Divergence(Transition transition, Rule rule, String expected, String actual) {}
