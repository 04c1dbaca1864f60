package dev.nextup.interpreter.reference;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.nextup.driver.StateView;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.sentence.ClauseKind;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.language.sentence.ValueParser;
import dev.nextup.language.sentence.Words;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the models and devices of a clause. "It" and "the device" resolve to the unique match.
 */
public final class ItemResolver {
  /** Selects which of a person's models are candidates for an unnamed item. */
  public enum ModelFilter {
    /** Any model, as for a new request. */
    ANY,
    /** Any model that the person has had an event of. */
    USED,
    REQUESTED,
    OFFERED,
    BORROWED
  }

  private final Clause clause;
  private final Scope scope;

  public ItemResolver(Clause clause) {
    this.clause = clause;
    scope = clause.scope();
  }

  /** Resolves each item of the clause for {@code person}, or its implicit item if it has none. */
  public List<Item> resolveItems(@Nullable String person, ModelFilter filter) {
    List<SyntaxNode> nodes = clause.node().listChildren(Slot.ITEM);
    var items = new ArrayList<Item>();
    for (SyntaxNode node : nodes.isEmpty() ? List.of(clause.node()) : nodes) {
      if (node.label() == Slot.ITEM
          && (node.hasChild(Slot.EVERY)
              || (node.hasChild(Slot.ITEM_GROUP)
                  && (person == null || filter == ModelFilter.BORROWED)))) {
        if (node.hasChild(Slot.ITEM_GROUP)) {
          Scope.selectUniqueMatch(scope.getModels(), "model", node);
        }
        items.addAll(listEveryItem(node, person, filter));
      } else if (node.label() == Slot.ITEM
          && node.hasChild(Slot.COUNT)
          && ValueParser.parseQuantity(node) != 1) {
        throw Scope.createUnsupportedError(node, "write one step for each device");
      } else if (node.hasChild(Slot.ITEM_GROUP)) {
        throw Scope.createUnsupportedError(node, "name each model");
      } else {
        items.add(resolveItem(node, person, filter));
      }
    }
    if (nodes.isEmpty() && clause.hasSlot(Slot.ELLIPSIS) && clause.plan().subjectKind == null) {
      clause.getOmittedSubjects(Slot.ITEM);
    }
    if (clause.plan().subjectKind == null) {
      clause.plan().subjectKind = Slot.ITEM;
    }
    return items;
  }

  /** Resolves the items of a condition. A negated one with no definite item covers every model. */
  public List<Item> resolveConditionItems(@Nullable String person, ModelFilter filter) {
    boolean isPositive = clause.isPositive();
    if (!isPositive && isUnspecific() && !scope.getModels().isEmpty()) {
      return scope.getModels().stream().map(model -> new Item(model, null)).toList();
    }
    return resolveItems(person, isPositive ? filter : ModelFilter.USED);
  }

  /** Returns whether the clause contains "a device", "no offer" or "nobody", and names no model. */
  public boolean isUnspecific() {
    List<SyntaxNode> nodes = clause.node().listChildren(Slot.ITEM);
    if (nodes.isEmpty()) {
      return !clause.hasSlot(Slot.DEFINITE)
          && !clause.hasSlot(Slot.OWNER)
          && (clause.hasSlot(Slot.ZERO)
              || clause.hasSlot(Slot.NOTHING)
              || clause.hasSlot(Slot.INDEFINITE)
              || new PersonResolver(clause).hasPerson(Slot.NOBODY))
          && !clause.hasSlot(Slot.HOLD_QUEUE);
    }
    SyntaxNode node = nodes.getFirst();
    return nodes.size() == 1
        && !node.hasChild(Slot.NAME)
        && findNamedItem(node) == null
        && !node.hasChild(Slot.DEFINITE)
        && !node.hasChild(Slot.INSTITUTION)
        && !node.hasChild(Slot.OWNER)
        && !node.hasChild(Slot.PRONOUN)
        && !node.getLastWord().equals("one");
  }

  private List<Item> listEveryItem(SyntaxNode node, @Nullable String person, ModelFilter filter) {
    Item namedItem = findNamedItem(node);
    var items = new ArrayList<Item>();
    for (String device : scope.symbols.getSymbols(SymbolKind.DEVICE)) {
      String model = scope.symbols.getModel(device);
      StateView.Assignment loan = scope.getState().findLoan(device);
      if ((namedItem == null || namedItem.model().equals(model))
          && (person == null
              ? !scope.getState().getRetired().contains(device)
              : filter == ModelFilter.BORROWED && loan != null && loan.person().equals(person))) {
        items.add(new Item(model, device));
      }
    }
    requireQuantity(node, items.size());
    return items;
  }

  /**
   * Checks that "all three" or "both" agrees with {@code count}, and that {@code count} is not 0.
   */
  public static void requireQuantity(SyntaxNode node, int count) {
    int expected =
        node.hasChild(Slot.COUNT)
            ? ValueParser.parseQuantity(node)
            : !node.listDescendants(Slot.BOTH).isEmpty() ? 2 : Math.max(1, count);
    if (count != expected) {
      throw Scope.createUnresolvedError(
          node,
          Messages.quoteText(node.getText()) + " does not fit: the number here is " + count,
          "name them");
    }
  }

  /** Resolves one item, or the implicit item if {@code node} is the clause itself. */
  public Item resolveItem(SyntaxNode node, @Nullable String person, ModelFilter filter) {
    Item item = node.label() == Slot.ITEM ? findNamedItem(node) : null;
    SyntaxNode owner = node.label() == Slot.ITEM ? node.findChild(Slot.OWNER) : null;
    if (owner != null && (person == null || !owner.hasChild(Slot.POSSESSIVE_PRONOUN))) {
      String ownerName = new PersonResolver(clause).resolveReference(owner).getFirst();
      if (!ownerName.equals(person)) {
        return resolveOwnedItem(node, item, ownerName);
      }
    }
    clause.plan().item = item != null ? item : inferItem(node, person, filter);
    return clause.plan().item;
  }

  /** Resolves "Ana's copy" where the subject is someone else. */
  private Item resolveOwnedItem(SyntaxNode node, @Nullable Item namedItem, String owner) {
    String model =
        (namedItem != null ? namedItem : inferItem(node, owner, ModelFilter.USED)).model();
    StateView.Assignment loan = scope.findLoan(owner, model);
    StateView.Assignment assignment = loan != null ? loan : scope.findOffer(owner, model);
    clause.plan().item = new Item(model, assignment == null ? null : assignment.device());
    return clause.plan().item;
  }

  private Item inferItem(SyntaxNode node, @Nullable String person, ModelFilter filter) {
    boolean isPronoun = node.hasChild(Slot.PRONOUN) || node.hasChild(Slot.ELLIPSIS);
    if (isPronoun && clause.previous() != null && clause.previous().item != null) {
      return clause.previous().item;
    }
    Item lastItem = scope.discourse.lastItem == null ? null : findItem(scope.discourse.lastItem);
    if (isPronoun && person == null && lastItem != null) {
      return lastItem;
    }
    SyntaxNode noun = node.findChild(Slot.ITEM_NOUN);
    boolean isSpecific = noun != null && noun.hasChild(Slot.SPECIFIC_NOUN);
    if (isSpecific && !node.hasChild(Slot.DEFINITE) && !node.hasChild(Slot.OWNER)) {
      throw createUnknownItemError(requireNonNull(noun));
    }
    String model =
        Scope.selectUniqueMatch(
            person == null || isSpecific ? scope.getModels() : listMatchingModels(person, filter),
            "model",
            node);
    if (node.hasChild(Slot.PRONOUN)
        && lastItem != null
        && person != null
        && person.equalsIgnoreCase(scope.discourse.lastItemPerson)
        && !lastItem.model().equals(model)) {
      Scope.selectUniqueMatch(List.of(lastItem.model(), model), "model", node);
    }
    ModelNouns.recordNoun(clause, node, model);
    return new Item(model, null);
  }

  private Collection<String> listMatchingModels(String person, ModelFilter filter) {
    if (filter == ModelFilter.ANY || scope.getModels().size() <= 1) {
      return scope.getModels();
    }
    Set<String> usedModels = scope.discourse.getModelsOf(person);
    List<String> matches =
        usedModels.stream().filter(model -> matchesModel(person, model, filter)).toList();
    if (!matches.isEmpty()) {
      return matches;
    }
    return filter == ModelFilter.OFFERED
        ? listMatchingModels(person, ModelFilter.REQUESTED)
        : usedModels.isEmpty() ? scope.getModels() : usedModels;
  }

  public boolean matchesModel(String person, String model, ModelFilter filter) {
    return switch (filter) {
      case ANY, USED -> true;
      case REQUESTED -> scope.hasRequest(person, model);
      case OFFERED -> scope.findOffer(person, model) != null;
      case BORROWED -> scope.findLoan(person, model) != null;
    };
  }

  /** Returns the model or device that {@code node} names, or null if it has only a general noun. */
  public @Nullable Item findNamedItem(SyntaxNode node) {
    SyntaxNode name = node.findChild(Slot.NAME);
    SyntaxNode id = node.findChild(Slot.DEVICE_ID);
    if (name == null) {
      SyntaxNode noun = node.findChild(Slot.ITEM_NOUN);
      Item named = noun == null ? null : findItem(noun.getName());
      String model = named == null ? ModelNouns.findModel(scope, node) : null;
      return model == null ? named : new Item(model, null);
    }
    Item item = findItem(name.getName(scope.symbols));
    if (item == null
        && node.hasChild(Slot.SOLE)
        && clause.isArranged()
        && !scope.symbols.isDeclared(name.getName())
        && !scope.symbols.startsLongName(Names.foldCase(name.getName()))) {
      item = stockSoleDevice(name.getName());
    } else if (item == null) {
      item = resolveUndeclaredItem(name);
    }
    ModelNouns.recordNoun(clause, node, item.model());
    if (id == null) {
      return item;
    }
    Item device = findItem(id.getName());
    if (device == null || device.device() == null || !device.model().equals(item.model())) {
      throw Scope.createUnresolvedError(
          id,
          Messages.quoteText(id.getName())
              + " is not a device of "
              + Messages.quoteText(item.model()),
          "stock it first");
    }
    return device;
  }

  /** Under Given, "the only copy of Emma" implicitly stocks one device. */
  private Item stockSoleDevice(String model) {
    if (clause.plan().statements.stream().noneMatch(statement -> statement.startsWith("stock "))) {
      clause.plan().addStatement("stock _: _", model, scope.generateId(SymbolKind.DEVICE, model));
    }
    return new Item(model, null);
  }

  /** Resolves "the Pixel" to the only model whose name starts with that word. */
  private Item resolveUndeclaredItem(SyntaxNode name) {
    String prefix = Names.foldCase(name.getName()) + " ";
    List<String> models =
        scope.getModels().stream()
            .filter(model -> Names.foldCase(model).startsWith(prefix))
            .toList();
    if (!models.isEmpty() && !name.isQuoted()) {
      return new Item(Scope.selectUniqueMatch(models, "model", name), null);
    }
    boolean declaresModel =
        clause.node().label() == ClauseKind.HoldEvent.REQUEST
            || clause.node().label() == ClauseKind.HoldEvent.JOIN;
    if (scope.symbols.hasStock() || !declaresModel || scope.symbols.isDeclared(name.getName())) {
      throw createUnknownItemError(name);
    }
    return new Item(name.getName(), null);
  }

  private InvalidStatementException createUnknownItemError(SyntaxNode name) {
    return scope.symbols.createUnknownNameError(
        new Name(SymbolKind.ITEM, name.getName(), name.getLocation()),
        "To add a model, write: the lab has one " + Names.formatName(name.getName()));
  }

  /** Returns the declared model or device {@code name}, which may be a model's plural. */
  public @Nullable Item findItem(String name) {
    if (scope.symbols.isDevice(name)) {
      String device = requireNonNull(scope.symbols.findSymbol(SymbolKind.DEVICE, name));
      return new Item(scope.symbols.getModel(device), device);
    }
    String model = scope.symbols.findSymbol(SymbolKind.MODEL, name);
    model =
        model != null ? model : scope.symbols.findSymbol(SymbolKind.MODEL, Words.toSingular(name));
    return model == null ? null : new Item(model, null);
  }

  /**
   * Returns the device of {@code item}: the unique match of {@code deviceFilter} in its model or,
   * with no match, the model's only device.
   */
  public String resolveDevice(Item item, Predicate<String> deviceFilter) {
    if (item.device() != null) {
      return item.device();
    }
    List<String> devices = scope.listDevices(item.model());
    List<String> matches = devices.stream().filter(deviceFilter).toList();
    return Scope.selectUniqueMatch(
        matches.isEmpty() ? devices : matches,
        "device",
        requireNonNullElse(clause.node().findChild(Slot.ITEM), clause.node()));
  }

  /**
   * Returns the only one of {@code assignments} that matches the item of a clause with no person.
   */
  public StateView.Assignment selectAssignment(
      Collection<StateView.Assignment> assignments, String noun) {
    SyntaxNode node = clause.node().findChild(Slot.ITEM);
    Item item = node == null ? null : findNamedItem(node);
    var assignmentsByDevice = new LinkedHashMap<String, StateView.Assignment>();
    for (StateView.Assignment assignment : assignments) {
      if (item == null
          || (item.device() == null
              ? scope.symbols.isOfModel(assignment.device(), item.model())
              : item.device().equals(assignment.device()))) {
        assignmentsByDevice.put(assignment.device(), assignment);
      }
    }
    if (clause.hasSlot(Slot.ELLIPSIS)) {
      clause.getOmittedSubjects(Slot.ITEM);
    }
    StateView.Assignment selected =
        requireNonNull(
            assignmentsByDevice.get(
                Scope.selectUniqueMatch(
                    assignmentsByDevice.keySet(), noun, requireNonNullElse(node, clause.node()))));
    clause.plan().subjectKind = Slot.ITEM;
    clause.plan().item = new Item(scope.symbols.getModel(selected.device()), selected.device());
    return selected;
  }
}
