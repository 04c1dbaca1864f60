package dev.nextup.interpreter.reference;

import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.StateView;
import dev.nextup.interpreter.resolver.Resolver;
import dev.nextup.interpreter.resolver.SymbolTable;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.model.ModelState;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names and the state that a step is expanded against, in one outcome of the races so far. */
public final class Scope {
  private static final int MAX_LISTED_CANDIDATES = 6;

  final SymbolTable symbols;
  final Discourse discourse;
  private final Resolver resolver;
  private final ModelState modelState;

  private final Map<String, Integer> nextIdNumbers = new HashMap<>();

  public Scope(SymbolTable symbols, Discourse discourse, Resolver resolver, ModelState modelState) {
    this.symbols = symbols;
    this.discourse = discourse;
    this.resolver = resolver;
    this.modelState = modelState;
  }

  public SymbolTable getSymbols() {
    return symbols;
  }

  public Discourse getDiscourse() {
    return discourse;
  }

  public StateView getState() {
    return modelState.getState();
  }

  public int getWorkerCount() {
    return modelState.getWorkerCount();
  }

  public EngineConfig getConfig() {
    return modelState.getConfig();
  }

  public long getTime() {
    return resolver.getTime();
  }

  public TimeStyle getTimeStyle() {
    return resolver.getTimeStyle();
  }

  TimeLiteral toLiteral(long time) {
    return getTimeStyle().toLiteral(time, getTime());
  }

  public Collection<String> getModels() {
    return symbols.getSymbols(SymbolKind.MODEL);
  }

  public boolean usesPool() {
    return resolver.mentionsEngine(EngineKind.POOL);
  }

  /** Returns the devices of {@code model}, retired or not. */
  public List<String> listDevices(String model) {
    var devices = new ArrayList<>(symbols.getSymbols(SymbolKind.DEVICE));
    devices.removeIf(device -> !symbols.isOfModel(device, model));
    return devices;
  }

  public boolean isQueued(String person, String model) {
    return getState().getPosition(person, model) > 0;
  }

  public StateView.@Nullable Assignment findOffer(String person, String model) {
    return getState()
        .findOffer(
            new StateView.RequestKey(person, model), device -> symbols.isOfModel(device, model));
  }

  public StateView.@Nullable Assignment findLoan(String person, String model) {
    return getState()
        .findLoan(
            new StateView.RequestKey(person, model), device -> symbols.isOfModel(device, model));
  }

  /** Returns whether {@code person} is queued for {@code model}, or has an offer of it. */
  public boolean hasRequest(String person, String model) {
    return isQueued(person, model) || findOffer(person, model) != null;
  }

  public boolean hasLapsed(String person, String model) {
    return getState().getLapsed().contains(new StateView.RequestKey(person, model));
  }

  public int countAvailable(String model) {
    return getState().countAvailable(model, device -> symbols.isOfModel(device, model));
  }

  /** Prevents "the job quickly finishes" from declaring a job named "quickly". */
  public void requireMarkedName(SyntaxNode phrase, SyntaxNode name) {
    if (name.isPlainWord()
        && name.getText().matches("\\p{L}{2,}")
        && !phrase.hasChild(Slot.NAMING)
        && !symbols.isDeclared(name.getName())) {
      throw createUnresolvedError(
          name,
          Messages.quoteText(name.getText()) + " is not understood here",
          "if it is a name, put it in quotes");
    }
  }

  /** Returns a new id of the form {@code prefix-1}. */
  public String generateId(SymbolKind kind, String prefix) {
    String stem = Names.foldCase(prefix).replace(' ', '-') + "-";
    String key = kind + stem;
    int number = nextIdNumbers.getOrDefault(key, discourse.nextIdNumbers.getOrDefault(key, 1));
    while (symbols.findSymbol(kind, stem + number) != null) {
      number++;
    }
    if (nextIdNumbers.put(key, number + 1) == null) {
      discourse.nextIdNumbers.put(key, number);
    }
    return stem + number;
  }

  /**
   * Returns the only one of {@code candidates}, which {@code reference} denotes.
   *
   * @param noun the kind of the candidates, for error messages
   */
  public static String selectUniqueMatch(
      Collection<String> candidates, String noun, SyntaxNode reference) {
    if (candidates.isEmpty()) {
      throw createUnresolvedError(
          reference,
          "no " + noun + " fits " + Messages.quoteText(reference.getText()),
          "name the " + noun + ", or add an earlier step that introduces it");
    }
    if (candidates.size() > 1) {
      throw createAmbiguityError(
          reference,
          "more than one "
              + noun
              + " fits "
              + Messages.quoteText(reference.getText())
              + ": "
              + Messages.formatQuotedSeries(candidates, MAX_LISTED_CANDIDATES, "and"),
          "name the " + noun);
    }
    return candidates.iterator().next();
  }

  /** Returns an error that rejects one parse. It is reported only if no other parse is valid. */
  public static InvalidStatementException createUnresolvedError(
      SyntaxNode node, String problem, String hint) {
    return new InvalidStatementException(
        ErrorCode.UNRESOLVED_REFERENCE, node.getLocation(), problem, hint);
  }

  /** Returns an error that is reported even if another parse is valid. */
  public static InvalidStatementException createAmbiguityError(
      SyntaxNode node, String problem, String hint) {
    return new InvalidStatementException(ErrorCode.AMBIGUOUS, node.getLocation(), problem, hint);
  }

  /** Returns the error for words that no statement can express in their clause. */
  public static InvalidStatementException createUnsupportedError(SyntaxNode node, String hint) {
    return createUnresolvedError(
        node, Messages.quoteText(node.getText()) + " has no exact meaning here", hint);
  }
}
