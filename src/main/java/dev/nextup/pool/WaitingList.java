package dev.nextup.pool;

import dev.nextup.rules.OrderStatisticTreap;
import dev.nextup.rules.Priority;
import java.util.Objects;

/**
 * The waiting jobs, by priority and then by arrival (P10), with an index over a prefix of them.
 *
 * <p>The default priority is the lowest, so such a job is appended in O(1), unindexed. It is
 * indexed at most once, when a position is queried. So every operation takes amortized O(log n).
 */
final class WaitingList<J> extends JobList<J> {

  private OrderStatisticTreap<JobEntry<J>> index = new OrderStatisticTreap<>();
  private long lastSequenceNumber;

  /** Inserts {@code entry} after all entries of equal or higher priority. Returns its position. */
  int enqueueEntry(JobEntry<J> entry) {
    if (entry.getPriority() == Priority.DEFAULT) {
      addEntry(entry);
      return getSize();
    }
    indexEntry(entry);
    int rank = index.getRank(entry.getSortKey());
    insertEntryAfter(rank == 0 ? null : index.get(rank - 1), entry);
    return rank + 1;
  }

  @Override
  void removeEntry(JobEntry<J> entry) {
    super.removeEntry(entry);
    if (entry.getSortKey() != JobEntry.NOT_INDEXED) {
      index = index.deleteEntry(entry.getSortKey());
      entry.setSortKey(JobEntry.NOT_INDEXED);
    }
  }

  /** Returns the 1-based position of {@code entry}, which must be in this list. */
  int getPosition(JobEntry<J> entry) {
    while (entry.getSortKey() == JobEntry.NOT_INDEXED) {
      indexEntry(Objects.requireNonNull(findNextEntry(index.isEmpty() ? null : index.getLast())));
    }
    return index.getRank(entry.getSortKey()) + 1;
  }

  private void indexEntry(JobEntry<J> entry) {
    entry.setSortKey(Priority.toSortKey(entry.getPriority(), ++lastSequenceNumber));
    index = index.insertEntry(entry.getSortKey(), entry);
  }
}
