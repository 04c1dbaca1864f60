package dev.nextup.conformance.shrinker;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** List operations that return a modified copy. */
public final class ListMutations {
  /** Up to this size, every sublist and every pair is a candidate for removal. */
  static final int MAX_EXHAUSTIVE_SIZE = 24;

  private ListMutations() {}

  public static <T> List<T> appendElement(List<T> list, T element) {
    var copy = new ArrayList<>(list);
    copy.add(element);
    return copy;
  }

  public static <T> List<T> replaceElement(List<T> list, int index, T element) {
    var copy = new ArrayList<>(list);
    copy.set(index, element);
    return copy;
  }

  static <T> List<T> moveElement(List<T> list, int fromIndex, int toIndex) {
    var copy = new ArrayList<>(list);
    copy.add(toIndex, copy.remove(fromIndex));
    return copy;
  }

  static <T> List<T> removeRange(List<T> list, int fromIndex, int toIndex) {
    var copy = new ArrayList<>(list);
    copy.subList(fromIndex, toIndex).clear();
    return copy;
  }

  static <T> List<T> removeElement(List<T> list, int index) {
    return removeRange(list, index, index + 1);
  }

  static <T> List<T> mapRange(List<T> list, int fromIndex, int toIndex, UnaryOperator<T> mapper) {
    var copy = new ArrayList<>(list);
    copy.subList(fromIndex, toIndex).replaceAll(mapper);
    return copy;
  }

  /** Returns {@code list} without each sublist: longest first, and from the end backwards. */
  public static <T> Stream<List<T>> removeEachSublist(List<T> list) {
    int size = list.size();
    return Stream.iterate(
            size, length -> length > 0, length -> length > 4 ? length / 2 : length - 1)
        .flatMap(
            length ->
                Stream.iterate(
                        size,
                        end -> end >= length,
                        end -> end - (size > MAX_EXHAUSTIVE_SIZE ? length : 1))
                    .map(end -> List.of(end - length, end)))
        .map(range -> removeRange(list, range.getFirst(), range.getLast()));
  }

  /** Returns a short {@code list} without each pair of non-adjacent elements. */
  static <T> Stream<List<T>> removeEachPair(List<T> list) {
    return streamIndexes(list.size() > MAX_EXHAUSTIVE_SIZE ? List.of() : list)
        .flatMap(
            first ->
                IntStream.range(first + 2, list.size())
                    .mapToObj(second -> removeElement(removeElement(list, second), first)));
  }

  public static Stream<Integer> streamIndexes(List<?> list) {
    return IntStream.range(0, list.size()).boxed();
  }

  /** Concatenates lazily. {@code flatMap} would buffer a whole inner stream under an iterator. */
  static <T> Stream<T> concatStreams(List<Stream<T>> streams) {
    return streams.stream().reduce(Stream.empty(), Stream::concat);
  }
}
