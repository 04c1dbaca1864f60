package dev.nextup.model;

import static java.util.Objects.requireNonNull;

import java.util.AbstractCollection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable list with O(1) append, so that copies of a state share their common prefix. */
final class PersistentList<T> extends AbstractCollection<T> {
  private final @Nullable PersistentList<T> prefix;
  private final @Nullable T last;
  private final int size;
  private int cachedHash;

  public PersistentList() {
    this(null, null, 0);
  }

  private PersistentList(@Nullable PersistentList<T> prefix, @Nullable T last, int size) {
    this.prefix = prefix;
    this.last = last;
    this.size = size;
  }

  PersistentList<T> append(T element) {
    return new PersistentList<>(this, element, size + 1);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Iterator<T> iterator() {
    var elements = new ArrayList<T>(size);
    for (PersistentList<T> node = this; node.prefix != null; node = node.prefix) {
      elements.add(requireNonNull(node.last));
    }
    return elements.reversed().iterator();
  }

  @Override
  @SuppressWarnings({
    "ReferenceEquality",
    "UndefinedEquals"
  }) // A shared node implies an equal prefix.
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof PersistentList<?> list) || list.size != size) {
      return false;
    }
    PersistentList<?> left = this;
    PersistentList<?> right = list;
    while (left != right && left != null && right != null) {
      if (!Objects.equals(left.last, right.last)) {
        return false;
      }
      left = left.prefix;
      right = right.prefix;
    }
    return true;
  }

  /** Computed on first use and cached in each node, because only races need it. */
  @Override
  public int hashCode() {
    var unhashed = new ArrayDeque<PersistentList<T>>();
    for (PersistentList<T> node = this;
        node.prefix != null && node.cachedHash == 0;
        node = node.prefix) {
      unhashed.push(node);
    }
    for (PersistentList<T> node : unhashed) {
      int mixed =
          Integer.rotateLeft(requireNonNull(node.prefix).cachedHash, 13)
              + Objects.hashCode(node.last);
      node.cachedHash = mixed * 0x9E3779B9;
    }
    return cachedHash;
  }
}
