package dev.nextup.interpreter.expectation;

import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a state differs from an expectation.
 *
 * @param actual the actual state, as an expectation of the same form
 * @param isTruncated whether {@code actual} is a prefix of a longer list
 * @param firstDifference for ordered lists, the index of the first entry that differs
 * @param subjects the symbols whose history explains the difference
 * @param model if not null, only the history that concerns this model is relevant
 */
public record Mismatch(
    Expectation actual,
    boolean isTruncated,
    int firstDifference,
    List<Name> subjects,
    @Nullable String model) {
  Mismatch(Expectation actual, List<Name> subjects, @Nullable String model) {
    this(actual, false, 0, subjects, model);
  }
}
