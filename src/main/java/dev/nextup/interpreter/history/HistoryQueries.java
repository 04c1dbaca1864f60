package dev.nextup.interpreter.history;

import static java.util.stream.Collectors.toSet;

import dev.nextup.interpreter.expectation.Mismatch;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.model.ModelState;
import dev.nextup.model.ModelStateSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Queries a scenario's history for {@code why} and for the causes of failures. */
public final class HistoryQueries {
  /** A full index needs as much memory as the run, so it is built only after this many queries. */
  private static final int MAX_PARTIAL_REPLAYS = 3;

  private final ModelStateSet model;
  private @Nullable HistoryIndex cachedIndex;
  private int partialReplayCount;

  public HistoryQueries(ModelStateSet model) {
    this.model = model;
  }

  /** Discards the index, because transitions that it has replayed may have been undone. */
  public void clearIndex() {
    cachedIndex = null;
  }

  /** Returns all entries of {@code symbols}, with every race in its written order. */
  public List<HistoryEntry> listHistory(List<Name> symbols) {
    return mergeEntries(symbols, getIndex(model.getWrittenOrderState(), symbols)::getEntries);
  }

  /**
   * Returns the latest entries that explain why {@code expected} does not hold in {@code state}.
   */
  public List<HistoryEntry> findCauses(ModelState state, Expectation expected, Mismatch mismatch) {
    HistoryIndex index = getIndex(state, mismatch.subjects());
    if (expected instanceof Expectation.OfResult) {
      return index.getLastResults(expected instanceof Expectation.AcceptedInRace);
    }
    return mergeEntries(
        mismatch.subjects(),
        symbol -> findLatestEntries(index.getEntries(symbol), mismatch.model()));
  }

  private static List<HistoryEntry> mergeEntries(
      List<Name> symbols, Function<Name, List<HistoryEntry>> lookup) {
    var entries = new TreeSet<>(Comparator.comparingInt(HistoryEntry::index));
    symbols.forEach(symbol -> entries.addAll(lookup.apply(symbol)));
    return List.copyOf(entries);
  }

  /** Returns the last effect that concerns {@code model}, and the last rejection if it is later. */
  private static List<HistoryEntry> findLatestEntries(
      List<HistoryEntry> history, @Nullable String model) {
    var latest = new ArrayList<HistoryEntry>();
    for (HistoryEntry entry : history.reversed()) {
      if (entry instanceof HistoryEntry.OfEffect ofEffect) {
        if (model == null || model.equals(ofEffect.effect().findSymbol(SymbolKind.MODEL))) {
          latest.addFirst(entry);
          break;
        }
      } else if (latest.isEmpty()) {
        latest.add(entry);
      }
    }
    return latest;
  }

  /** Returns an index of {@code state} that has at least the entries of {@code symbols}. */
  private HistoryIndex getIndex(ModelState state, List<Name> symbols) {
    if (partialReplayCount < MAX_PARTIAL_REPLAYS) {
      partialReplayCount++;
      Set<String> names = symbols.stream().map(Name::text).collect(toSet());
      var index = new HistoryIndex(state.getConfig(), names::contains);
      index.replayTransitions(state, model.getTransitions());
      return index;
    }
    if (cachedIndex == null || !cachedIndex.isPrefixOf(state, model.getTransitions())) {
      cachedIndex = new HistoryIndex(state.getConfig(), name -> true);
    }
    cachedIndex.replayTransitions(state, model.getTransitions());
    return cachedIndex;
  }
}
