package dev.nextup.pool;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** An intrusive doubly linked list of jobs with O(1) insertion and removal at any entry. */
sealed class JobList<J> implements Iterable<J> permits WaitingList {
  private @Nullable JobEntry<J> first;
  private @Nullable JobEntry<J> last;
  private int size;

  int getSize() {
    return size;
  }

  @Nullable JobEntry<J> getFirstEntry() {
    return first;
  }

  /** Returns the successor of {@code entry}, or the first entry if it is null. */
  @Nullable JobEntry<J> findNextEntry(@Nullable JobEntry<J> entry) {
    return entry == null ? first : entry.next;
  }

  /** Inserts {@code entry} after {@code predecessor}, or at the start if that is null. */
  void insertEntryAfter(@Nullable JobEntry<J> predecessor, JobEntry<J> entry) {
    linkEntries(entry, findNextEntry(predecessor));
    linkEntries(predecessor, entry);
    size++;
  }

  void addEntry(JobEntry<J> entry) {
    linkEntries(last, entry);
    linkEntries(entry, null);
    size++;
  }

  void removeEntry(JobEntry<J> entry) {
    linkEntries(entry.previous, entry.next);
    size--;
  }

  /** Makes two entries adjacent. Null denotes the start or the end of the list. */
  private void linkEntries(@Nullable JobEntry<J> before, @Nullable JobEntry<J> after) {
    if (before == null) {
      first = after;
    } else {
      before.next = after;
    }
    if (after == null) {
      last = before;
    } else {
      after.previous = before;
    }
  }

  @Override
  public Iterator<J> iterator() {
    return new Iterator<>() {
      private @Nullable JobEntry<J> cursor = first;

      @Override
      public boolean hasNext() {
        return cursor != null;
      }

      @Override
      public J next() {
        JobEntry<J> entry = cursor;
        if (entry == null) {
          throw new NoSuchElementException();
        }
        cursor = entry.next;
        return entry.job;
      }
    };
  }
}
