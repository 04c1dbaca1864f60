package dev.nextup.holds;

import dev.nextup.rules.StateKey;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The running loans of all models, indexed by device id, deadline and borrower. */
final class LoanTable<P> {
  private record Entry<P>(Hold<P> loan, boolean autoReturn, long renewalCount) {}

  private final Map<String, Entry<P>> entriesByDevice = new HashMap<>();
  private final NavigableSet<Hold<P>> loans = new TreeSet<>();

  private final Map<P, Integer> countsByPerson = new HashMap<>();

  /** The loan that last became overdue. Every loan up to it in deadline order is overdue. */
  private @Nullable Hold<P> lastOverdue;

  void addLoan(Hold<P> loan, boolean autoReturn, long renewalCount) {
    countsByPerson.merge(loan.person(), 1, Integer::sum);
    entriesByDevice.put(loan.device().id(), new Entry<>(loan, autoReturn, renewalCount));
    loans.add(loan);
  }

  void removeLoan(Hold<P> loan) {
    countsByPerson.computeIfPresent(loan.person(), (person, count) -> count > 1 ? count - 1 : null);
    entriesByDevice.remove(loan.device().id());
    loans.remove(loan);
  }

  @Nullable Hold<P> findByDevice(String id) {
    Entry<P> entry = entriesByDevice.get(id);
    return entry == null ? null : entry.loan;
  }

  int getLoanCount(P person) {
    return countsByPerson.getOrDefault(person, 0);
  }

  boolean isAutoReturned(Hold<P> loan) {
    return getEntry(loan).autoReturn;
  }

  long getRenewalCount(Hold<P> loan) {
    return getEntry(loan).renewalCount;
  }

  private Entry<P> getEntry(Hold<P> loan) {
    return Objects.requireNonNull(entriesByDevice.get(loan.device().id()));
  }

  /** Returns the loan with the earliest deadline that is not yet overdue. */
  @Nullable Hold<P> findNextDue() {
    if (lastOverdue != null) {
      return loans.higher(lastOverdue);
    }
    return loans.isEmpty() ? null : loans.first();
  }

  /** {@code loan} must be the result of {@link #findNextDue}. */
  void markOverdue(Hold<P> loan) {
    lastOverdue = loan;
  }

  Collection<Hold<P>> getLoans() {
    return Collections.unmodifiableCollection(loans);
  }

  StateKey toStateKey(String id) {
    return new StateKey(List.of(Optional.ofNullable(entriesByDevice.get(id))));
  }

  void copyStateFrom(LoanTable<P> original) {
    entriesByDevice.putAll(original.entriesByDevice);
    loans.addAll(original.loans);
    countsByPerson.putAll(original.countsByPerson);
    lastOverdue = original.lastOverdue;
  }
}
