package dev.nextup.language.ast;

import dev.nextup.driver.StateView;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a state list. A null column does not apply to the list, or is not compared.
 *
 * @param subject the job or person
 * @param time the deadline of an offer, or the start of a loan
 */
public record StateListEntry(
    @Nullable Name subject,
    @Nullable Name device,
    @Nullable Integer token,
    @Nullable TimeLiteral time) {
  /** Returns the entry that has only {@code name}. */
  public static StateListEntry of(Name name) {
    return name.kind() == SymbolKind.DEVICE
        ? new StateListEntry(null, name, null, null)
        : new StateListEntry(name, null, null, null);
  }

  public static StateListEntry ofRun(String job, @Nullable Integer token) {
    return new StateListEntry(new Name(SymbolKind.JOB, job), null, token, null);
  }

  public static StateListEntry ofAssignment(
      StateView.Assignment assignment, @Nullable TimeLiteral time) {
    return new StateListEntry(
        new Name(SymbolKind.PERSON, assignment.person()),
        new Name(SymbolKind.DEVICE, assignment.device()),
        null,
        time);
  }

  StateListEntry mapNames(UnaryOperator<Name> mapper) {
    return new StateListEntry(
        subject == null ? null : mapper.apply(subject),
        device == null ? null : mapper.apply(device),
        token,
        time);
  }
}
