package dev.nextup.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A map whose copies share a base layer, so that a copy costs only the size of the top layer. */
final class LayeredMap<K, V> {
  /** The shared layer. It logs its changes once it has a checkpoint. */
  private static final class Base<K, V> {
    final Map<K, V> entries = new HashMap<>();
    @Nullable List<Runnable> undoLog;

    @Nullable V get(K key) {
      return entries.get(key);
    }

    void put(K key, V value) {
      V oldValue = entries.put(key, value);
      if (undoLog != null) {
        undoLog.add(() -> entries.compute(key, (unusedKey, unusedValue) -> oldValue));
      }
    }
  }

  private final Base<K, V> base;
  private Map<K, V> top = new HashMap<>();

  LayeredMap() {
    this(new Base<>());
  }

  private LayeredMap(Base<K, V> base) {
    this.base = base;
  }

  @Nullable V get(K key) {
    V value = top.get(key);
    return value != null ? value : base.get(key);
  }

  void put(K key, V value) {
    top.put(key, value);
  }

  /** Returns the only keys whose values can differ from those of a copy. */
  Set<K> getTopKeys() {
    return top.keySet();
  }

  LayeredMap<K, V> createCopy() {
    var copy = new LayeredMap<>(base);
    copy.top.putAll(top);
    return copy;
  }

  /**
   * Moves the entries that all {@code copies} agree on to the base. No other copy may be in use.
   */
  static <K, V> void shareCommonEntries(List<LayeredMap<K, V>> copies) {
    LayeredMap<K, V> first = copies.getFirst();
    first.top.forEach(
        (key, value) -> {
          if (copies.stream().allMatch(copy -> value.equals(copy.get(key)))) {
            first.base.put(key, value);
          }
        });
    for (LayeredMap<K, V> copy : copies) {
      copy.top.entrySet().removeIf(entry -> entry.getValue().equals(copy.base.get(entry.getKey())));
      copy.top = new HashMap<>(copy.top); // Iterating a HashMap costs its peak capacity.
    }
  }

  /** Saves the base layer, so that a copy which is made now is valid again after a restore. */
  Checkpoint createBaseCheckpoint() {
    List<Runnable> undoLog = base.undoLog == null ? new ArrayList<>() : base.undoLog;
    base.undoLog = undoLog;
    int size = undoLog.size();
    return () -> {
      while (undoLog.size() > size) {
        undoLog.removeLast().run();
      }
    };
  }

  Map<K, V> toMap() {
    var all = new HashMap<>(base.entries);
    all.putAll(top);
    return all;
  }
}
