package dev.nextup.rules;

import java.util.AbstractList;
import org.jspecify.annotations.Nullable;

/**
 * A persistent list of values sorted by unique keys, with O(log n) insertion, deletion and rank.
 * Updates return a new treap, so copies of a queue share their nodes.
 */
public final class OrderStatisticTreap<V> extends AbstractList<V> {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private record Node<V>(
      long key, V value, @Nullable Node<V> left, @Nullable Node<V> right, int size) {
    Node<V> withChildren(@Nullable Node<V> newLeft, @Nullable Node<V> newRight) {
      return new Node<>(key, value, newLeft, newRight, getSize(newLeft) + 1 + getSize(newRight));
    }

    /** Hashes the key, which balances the tree deterministically. */
    long getHeapPriority() {
      long hash = key * GOLDEN_RATIO;
      return (hash ^ (hash >>> 32)) * GOLDEN_RATIO;
    }
  }

  private final @Nullable Node<V> root;

  public OrderStatisticTreap() {
    this(null);
  }

  private OrderStatisticTreap(@Nullable Node<V> root) {
    this.root = root;
  }

  /** {@code key} must be absent. */
  public OrderStatisticTreap<V> insertEntry(long key, V value) {
    return new OrderStatisticTreap<>(insertNode(root, new Node<>(key, value, null, null, 1)));
  }

  public OrderStatisticTreap<V> deleteEntry(long key) {
    return new OrderStatisticTreap<>(deleteNode(root, key));
  }

  /** Returns the number of keys less than {@code key}. */
  public int getRank(long key) {
    int rank = 0;
    for (Node<V> node = root; node != null; node = node.key < key ? node.right : node.left) {
      rank += node.key < key ? getSize(node.left) + 1 : 0;
    }
    return rank;
  }

  @Override
  public V get(int index) {
    for (Node<V> node = root; node != null; ) {
      int leftSize = getSize(node.left);
      if (index == leftSize) {
        return node.value;
      }
      node = index < leftSize ? node.left : node.right;
      index -= index < leftSize ? 0 : leftSize + 1;
    }
    throw new IndexOutOfBoundsException();
  }

  @Override
  public int size() {
    return getSize(root);
  }

  private static <V> Node<V> insertNode(@Nullable Node<V> node, Node<V> added) {
    if (node == null || added.getHeapPriority() > node.getHeapPriority()) {
      return added.withChildren(splitBelow(node, added.key), splitAbove(node, added.key));
    }
    return added.key < node.key
        ? node.withChildren(insertNode(node.left, added), node.right)
        : node.withChildren(node.left, insertNode(node.right, added));
  }

  private static <V> @Nullable Node<V> deleteNode(@Nullable Node<V> node, long key) {
    if (node == null) {
      return null;
    }
    if (key == node.key) {
      return mergeTrees(node.left, node.right);
    }
    return key < node.key
        ? node.withChildren(deleteNode(node.left, key), node.right)
        : node.withChildren(node.left, deleteNode(node.right, key));
  }

  private static <V> @Nullable Node<V> splitBelow(@Nullable Node<V> node, long key) {
    if (node == null) {
      return null;
    }
    return node.key < key
        ? node.withChildren(node.left, splitBelow(node.right, key))
        : splitBelow(node.left, key);
  }

  private static <V> @Nullable Node<V> splitAbove(@Nullable Node<V> node, long key) {
    if (node == null) {
      return null;
    }
    return node.key > key
        ? node.withChildren(splitAbove(node.left, key), node.right)
        : splitAbove(node.right, key);
  }

  private static <V> @Nullable Node<V> mergeTrees(@Nullable Node<V> left, @Nullable Node<V> right) {
    if (left == null || right == null) {
      return left == null ? right : left;
    }
    return left.getHeapPriority() > right.getHeapPriority()
        ? left.withChildren(left.left, mergeTrees(left.right, right))
        : right.withChildren(mergeTrees(left, right.left), right.right);
  }

  private static int getSize(@Nullable Node<?> node) {
    return node == null ? 0 : node.size;
  }
}
