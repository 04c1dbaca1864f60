package dev.nextup.model;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedCollection;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saved state. It can be restored many times, until an earlier checkpoint is restored. */
@FunctionalInterface
public interface Checkpoint {
  void restore();

  static Checkpoint of(Checkpoint... parts) {
    return () -> Stream.of(parts).forEach(Checkpoint::restore);
  }

  /** Saves a collection that only grows at its end, in constant time. */
  static Checkpoint ofSize(SequencedCollection<?> collection) {
    int size = collection.size();
    return () -> {
      while (collection.size() > size) {
        collection.removeLast();
      }
    };
  }

  static <T> Checkpoint ofElements(Collection<T> collection) {
    List<T> saved = List.copyOf(collection);
    return () -> {
      collection.clear();
      collection.addAll(saved);
    };
  }

  static <K, V> Checkpoint ofEntries(Map<K, V> map, UnaryOperator<V> copyValue) {
    var saved = new LinkedHashMap<K, V>();
    map.forEach((key, value) -> saved.put(key, copyValue.apply(value)));
    return () -> {
      map.clear();
      saved.forEach((key, value) -> map.put(key, copyValue.apply(value)));
    };
  }

  /** Saves the immutable {@code value} of a field. */
  static <T> Checkpoint ofValue(@Nullable T value, Consumer<T> setter) {
    return () -> setter.accept(value);
  }
}
