package dev.nextup.interpreter.resolver;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.nextup.driver.Command;
import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.sentence.DeclaredNames;
import dev.nextup.model.Checkpoint;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import dev.nextup.text.SpellingSuggester;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.StringTokenizer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The canonical name of each job, person, model and device: its spelling at its first event. */
public final class SymbolTable implements DeclaredNames {
  /** A spelling suggestion takes linear time, so their total work is bounded. */
  private static final long MAX_COMPARISONS = 2_000_000;

  private static final int MAX_LISTED_NAMES = 6;

  private final SequencedMap<String, String> jobs = new LinkedHashMap<>();
  private final SequencedMap<String, String> people = new LinkedHashMap<>();
  private final SequencedMap<String, String> models = new LinkedHashMap<>();
  private final SequencedMap<String, String> devices = new LinkedHashMap<>();
  private final SequencedMap<String, String> modelsByDevice = new LinkedHashMap<>();
  private final SequencedSet<String> stockedModelKeys = new LinkedHashSet<>();
  private final SequencedMap<String, String> reservedModels = new LinkedHashMap<>();
  private final SequencedSet<String> firstWordsOfLongNames = new LinkedHashSet<>();
  private long comparisonCount;

  /** All tables are append-only, so their sizes suffice. */
  Checkpoint createCheckpoint() {
    return Checkpoint.of(
        Stream.concat(
                Stream.of(jobs, people, models, devices, modelsByDevice, reservedModels)
                    .map(SequencedMap::sequencedKeySet),
                Stream.of(stockedModelKeys, firstWordsOfLongNames))
            .map(Checkpoint::ofSize)
            .toArray(Checkpoint[]::new));
  }

  /** Returns a live view of the canonical names of {@code kind}, in order of declaration. */
  public Collection<String> getSymbols(SymbolKind kind) {
    return Collections.unmodifiableCollection(getTable(kind).values());
  }

  /** Returns the model of {@code device}, which is a canonical name. */
  public String getModel(String device) {
    return requireNonNull(modelsByDevice.get(device));
  }

  /**
   * Returns whether {@code device}, which a real system may report undeclared, is of {@code model}.
   */
  public boolean isOfModel(String device, String model) {
    return model.equals(modelsByDevice.get(device));
  }

  @Override
  public @Nullable SymbolKind findKind(String name) {
    String key = Names.foldCase(name);
    if (jobs.containsKey(name)) {
      return SymbolKind.JOB;
    }
    return people.containsKey(key)
        ? SymbolKind.PERSON
        : models.containsKey(key)
            ? SymbolKind.MODEL
            : devices.containsKey(key) ? SymbolKind.DEVICE : null;
  }

  @Override
  public boolean startsLongName(String foldedWord) {
    return firstWordsOfLongNames.contains(foldedWord);
  }

  @Override
  public @Nullable String findOnlyModel() {
    return models.size() == 1 ? models.values().iterator().next() : null;
  }

  @Override
  public boolean isDeclaredAs(Name name) {
    for (SymbolKind kind : SymbolKind.CONCRETE) {
      if (name.kind().includesKind(kind) && findSymbol(kind, name.text()) != null) {
        return true;
      }
    }
    return false;
  }

  public boolean hasStock() {
    return !stockedModelKeys.isEmpty();
  }

  /** Returns the canonical name for {@code text}, or null if it is not declared as {@code kind}. */
  public @Nullable String findSymbol(SymbolKind kind, String text) {
    return getTable(kind).get(toKey(kind, text));
  }

  /**
   * Returns whether {@code text} denotes a device. A stocked model of that name takes precedence.
   */
  public boolean isDevice(String text) {
    String key = Names.foldCase(text);
    return devices.containsKey(key) && !stockedModelKeys.contains(key);
  }

  /**
   * Returns the symbol that {@code name} refers to.
   *
   * @throws InvalidStatementException if it is not declared
   */
  Name resolveName(Name name) {
    // In an expectation, a device takes precedence over a model of the same name.
    SymbolKind kind =
        name.kind() == SymbolKind.ITEM && findSymbol(SymbolKind.DEVICE, name.text()) != null
            ? SymbolKind.DEVICE
            : resolveKind(name);
    String symbol = findSymbol(kind, name.text());
    if (symbol == null) {
      throw createUnknownNameError(name, "");
    }
    return new Name(kind, symbol);
  }

  /** Declares the new names of {@code event}, and returns its command. */
  Command declareSymbols(Event event) {
    return switch (event) {
      case Event.OfJob ofJob ->
          new Command.OfJob(
              event.verb(), declareSymbol(ofJob.job()), ofJob.token(), ofJob.priority());
      case Event.Resize(int workers) -> new Command.Resize(workers);
      case Event.OfPerson ofPerson -> {
        String item = declareSymbol(ofPerson.item());
        boolean isDevice = resolveKind(ofPerson.item()) == SymbolKind.DEVICE;
        yield new Command.OfPerson(
            event.verb(),
            declareSymbol(ofPerson.person()),
            isDevice ? getModel(item) : item,
            isDevice ? item : null,
            ofPerson.priority());
      }
      case Event.OfDevice ofDevice ->
          new Command.OfDevice(event.verb(), declareSymbol(ofDevice.device()));
      case Event.Stock stock ->
          new Command.Stock(stock.supplies().stream().map(this::declareSupply).toList());
    };
  }

  private Command.Supply declareSupply(Event.Supply supply) {
    String model = declareSymbol(supply.model());
    stockedModelKeys.add(Names.foldCase(model));
    var ids = new ArrayList<String>(supply.devices().size());
    for (Name device : supply.devices()) {
      ids.add(declareSymbol(device));
      modelsByDevice.put(ids.getLast(), model);
    }
    return new Command.Supply(model, ids);
  }

  /** Returns the canonical spelling of a model that a setting names, without declaring it. */
  String reserveModel(Name model) {
    String symbol = findSymbol(SymbolKind.MODEL, model.text());
    return symbol != null
        ? symbol
        : reservedModels.computeIfAbsent(Names.foldCase(model.text()), key -> model.text());
  }

  private String declareSymbol(Name name) {
    SymbolKind kind = resolveKind(name);
    String key = toKey(kind, name.text());
    if (key.indexOf(' ') > 0 && Character.isLetterOrDigit(key.charAt(0))) {
      firstWordsOfLongNames.add(Names.foldCase(new StringTokenizer(key, " '’,:").nextToken()));
    }
    String spelling =
        kind == SymbolKind.MODEL ? reservedModels.getOrDefault(key, name.text()) : name.text();
    return requireNonNullElse(getTable(kind).putIfAbsent(key, spelling), spelling);
  }

  private SymbolKind resolveKind(Name name) {
    if (name.kind() != SymbolKind.ITEM) {
      return name.kind();
    }
    return isDevice(name.text()) ? SymbolKind.DEVICE : SymbolKind.MODEL;
  }

  /** Job ids are case-sensitive; other names are not. */
  private static String toKey(SymbolKind kind, String text) {
    return kind == SymbolKind.JOB ? text : Names.foldCase(text);
  }

  private Map<String, String> getTable(SymbolKind kind) {
    return switch (kind) {
      case JOB -> jobs;
      case PERSON -> people;
      case MODEL -> models;
      case DEVICE -> devices;
      case ITEM, SUBJECT ->
          throw new IllegalArgumentException("kind must be concrete, got " + kind);
    };
  }

  /** Returns the error for an undeclared {@code name}. {@code extraHint} may be empty. */
  public InvalidStatementException createUnknownNameError(Name name, String extraHint) {
    List<Collection<String>> tables =
        SymbolKind.CONCRETE.stream()
            .filter(name.kind()::includesKind)
            .map(this::getSymbols)
            .toList();
    long symbolCount = tables.stream().mapToLong(Collection::size).sum();
    Supplier<Stream<String>> candidates = () -> tables.stream().flatMap(Collection::stream);
    Optional<SymbolKind> actualKind =
        SymbolKind.CONCRETE.stream()
            .filter(kind -> findSymbol(kind, name.text()) != null)
            .findFirst();
    comparisonCount += symbolCount;
    Optional<String> suggestion =
        actualKind.isPresent() || comparisonCount > MAX_COMPARISONS
            ? Optional.empty()
            : SpellingSuggester.findClosest(name.text(), candidates.get().toList());
    String hint;
    if (actualKind.isPresent()) {
      hint =
          Messages.quoteText(name.text())
              + " is a "
              + actualKind.get().getNoun()
              + ", but a "
              + name.kind().getNoun()
              + " is required here";
    } else if (suggestion.isPresent()) {
      hint = SpellingSuggester.formatSuggestion(suggestion.get());
    } else if (symbolCount == 0) {
      hint = "no earlier line names one";
    } else {
      hint =
          "earlier lines name "
              + candidates
                  .get()
                  .limit(MAX_LISTED_NAMES)
                  .map(Messages::quoteText)
                  .collect(joining(", "))
              + (symbolCount > MAX_LISTED_NAMES ? " and more" : "");
    }
    return new InvalidStatementException(
        ErrorCode.UNKNOWN_NAME,
        name.location(),
        "unknown " + name.kind().getNoun() + " " + Messages.quoteText(name.text()),
        hint + (extraHint.isEmpty() ? "" : hint.endsWith("?") ? " " : ". ") + extraHint,
        suggestion.map(Names::formatListEntry).orElse(null));
  }
}
