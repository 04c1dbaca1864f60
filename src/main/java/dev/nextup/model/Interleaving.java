package dev.nextup.model;

import dev.nextup.driver.Command;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One order of a race's commands, stored as the lane index of each command. */
public final class Interleaving {
  private final Transition.Race race;
  private final int[] laneIndexes;

  private Interleaving(Transition.Race race, int[] laneIndexes) {
    this.race = race;
    this.laneIndexes = laneIndexes;
  }

  /** Returns the order in which the race is written: lane by lane. */
  public static Interleaving ofWrittenOrder(Transition.Race race) {
    return new Interleaving(race, createWrittenOrder(race.lanes()));
  }

  /**
   * Returns each order that preserves the order within every lane, starting with the written one.
   */
  public static <T> Stream<List<T>> listOrders(List<List<T>> lanes) {
    return Stream.iterate(
            createWrittenOrder(lanes), Objects::nonNull, Interleaving::findNextPermutation)
        .map(indexes -> mergeLanes(lanes, indexes));
  }

  /**
   * Returns the number of orders of {@code lanes}, or any larger number once it exceeds {@code
   * max}.
   */
  public static long countOrders(List<? extends List<?>> lanes, long max) {
    long orderCount = 1;
    int elementCount = 0;
    for (List<?> lane : lanes) {
      for (int i = 1; i <= lane.size() && orderCount <= max; i++) {
        orderCount = orderCount * ++elementCount / i;
      }
    }
    return orderCount;
  }

  public Transition.Race getRace() {
    return race;
  }

  public List<Command> getCommands() {
    return mergeLanes(race.lanes(), laneIndexes);
  }

  /** Returns the next order, or null after the last. */
  @Nullable Interleaving findNextOrder() {
    int[] next = findNextPermutation(laneIndexes);
    return next == null ? null : new Interleaving(race, next);
  }

  private static int[] createWrittenOrder(List<? extends List<?>> lanes) {
    IntStream.Builder indexes = IntStream.builder();
    for (int lane = 0; lane < lanes.size(); lane++) {
      for (int i = 0; i < lanes.get(lane).size(); i++) {
        indexes.add(lane);
      }
    }
    return indexes.build().toArray();
  }

  private static int @Nullable [] findNextPermutation(int[] indexes) {
    int pivot = indexes.length - 2;
    while (pivot >= 0 && indexes[pivot] >= indexes[pivot + 1]) {
      pivot--;
    }
    if (pivot < 0) {
      return null;
    }
    int successor = indexes.length - 1;
    while (indexes[successor] <= indexes[pivot]) {
      successor--;
    }
    int[] next = indexes.clone();
    next[pivot] = indexes[successor];
    next[successor] = indexes[pivot];
    Arrays.sort(next, pivot + 1, next.length);
    return next;
  }

  private static <T> List<T> mergeLanes(List<List<T>> lanes, int[] laneIndexes) {
    int[] offsets = new int[lanes.size()];
    var merged = new ArrayList<T>(laneIndexes.length);
    for (int lane : laneIndexes) {
      merged.add(lanes.get(lane).get(offsets[lane]++));
    }
    return merged;
  }
}
