package dev.nextup.interpreter.sentence;

import dev.nextup.interpreter.reference.Clause;
import dev.nextup.interpreter.reference.Item;
import dev.nextup.interpreter.reference.ItemResolver;
import dev.nextup.interpreter.reference.ModelNouns;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.language.sentence.ValueParser;
import dev.nextup.language.sentence.Words;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Plans the clauses that add devices to service, or take them out of it. */
final class StockPlanner extends Planner {
  /** Nouns that are a model's name only if the scenario has no other model. */
  private static final Set<String> UNIT_NOUNS = Set.of("device", "copy", "unit", "item");

  /** In "2 damaged phones", the word before the noun is not a model name. */
  private static final String ADJECTIVE = ".*(ed|en|al|ty|ble|ing|ive|old|ar)";

  StockPlanner(Clause clause) {
    super(clause);
  }

  void planStock() {
    List<SyntaxNode> supplies = clause.node().listChildren(Slot.SUPPLY);
    for (SyntaxNode supply : supplies) {
      List<String> ids =
          new ArrayList<>(
              supply.listChildren(Slot.DEVICE_ID).stream().map(SyntaxNode::getName).toList());
      int count =
          supply.hasChild(Slot.COUNT) || ids.isEmpty()
              ? ValueParser.parseQuantity(supply)
              : ids.size();
      if (!ids.isEmpty() && ids.size() != count) {
        throw Scope.createUnresolvedError(
            supply,
            "expected " + Messages.formatCount(count, "device id") + ", got " + ids.size(),
            "name every device, or none; if these words are all one model, put it in quotes, in the singular");
      }
      if (supply.hasChild(Slot.ZERO) && !ids.isEmpty()) {
        throw Scope.createUnsupportedError(supply, "to take a device out of service, retire it");
      }
      for (SyntaxNode id : supply.listChildren(Slot.DEVICE_ID)) {
        scope.requireMarkedName(supply, id);
      }
      String model = resolveModel(supply, count, ids);
      ModelNouns.recordNoun(clause, supply, model);
      requireNoEarlierStock(supply, model);
      while (ids.size() < count) {
        ids.add(scope.generateId(SymbolKind.DEVICE, model));
      }
      plan.addStatement("stock _: _", model, ids);
      plan.recordItem(new Item(model, null));
    }
  }

  /** After earlier stock, "the lab has 2 pixels" could be the total, or an addition. */
  private void requireNoEarlierStock(SyntaxNode supply, String model) {
    boolean isAddition =
        clause.hasSlot(Slot.ACQUISITION)
            || supply.hasChild(Slot.ANOTHER)
            || supply.hasChild(Slot.MORE)
            || supply.hasChild(Slot.FURTHER)
            || supply.hasChild(Slot.DEVICE_ID);
    if (!isAddition && !scope.listDevices(model).isEmpty()) {
      throw Scope.createUnresolvedError(
          supply,
          Messages.quoteText(model)
              + " already has devices, so "
              + Messages.quoteText(supply.getText())
              + " has two readings: in all, and in addition",
          "to add devices, write: "
              + ValueParser.parseQuantity(supply)
              + " more "
              + Names.formatName(model)
              + " devices arrive");
    }
  }

  private String resolveModel(SyntaxNode supply, int count, List<String> ids) {
    SyntaxNode name = supply.findChild(Slot.NAME);
    SyntaxNode head = name != null ? name : supply.findChild(Slot.ITEM_NOUN);
    if (head == null) {
      return Scope.selectUniqueMatch(scope.getModels(), "model", supply);
    }
    Item declared = items.findItem(head.getName());
    if (declared != null) {
      return declared.model();
    }
    if (name != null
        && (scope.getSymbols().isDeclared(name.getName())
            || (!ids.isEmpty() && !name.isQuoted() && isSplitName(supply, name)))) {
      throw Scope.createUnresolvedError(
          name,
          "expected a model, got " + Messages.quoteText(name.getName()),
          "give the model its own name");
    }
    if (name != null && supply.hasChild(Slot.ITEM_NOUN) && name.getText().matches(ADJECTIVE)) {
      scope.requireMarkedName(supply, name);
    }
    boolean isPlural =
        count != 1 && !head.isQuoted() && (name == null || !supply.hasChild(Slot.ITEM_NOUN));
    String model = isPlural ? Words.toSingular(head.getName()) : head.getName();
    boolean isUnit =
        name == null
            && (UNIT_NOUNS.contains(Names.foldCase(model))
                || supply.hasChild(Slot.ANOTHER)
                || supply.hasChild(Slot.MORE)
                || supply.hasChild(Slot.FURTHER));
    return isUnit && !scope.getModels().isEmpty()
        ? Scope.selectUniqueMatch(scope.getModels(), "model", head)
        : model;
  }

  /** In "a Pixel 8", the 8 is not a device id. */
  private static boolean isSplitName(SyntaxNode supply, SyntaxNode name) {
    SyntaxNode id = supply.getChild(Slot.DEVICE_ID);
    return id.start() == name.end()
        && !id.isQuoted()
        && !Character.isLowerCase(id.getName().charAt(0));
  }

  /**
   * Plans "Given the pixel is available" for a name that is not declared. Returns false if it is.
   */
  boolean planImplicitStock(SyntaxNode item) {
    SyntaxNode name = item.findChild(Slot.NAME);
    if (name == null
        || items.findItem(name.getName()) != null
        || item.hasChild(Slot.DEVICE_ID)
        || scope.getSymbols().isDeclared(name.getName())
        || scope.getSymbols().startsLongName(Names.foldCase(name.getName()))) {
      return false;
    }
    SyntaxNode noun = item.findChild(Slot.ITEM_NOUN);
    if (noun != null
        && noun.end() <= name.start()
        && !item.hasChild(Slot.OF_MODEL)
        && UNIT_NOUNS.contains(noun.getLastWord())) {
      clause
          .plan()
          .addStatement(
              "stock _: _",
              Scope.selectUniqueMatch(scope.getModels(), "model", noun),
              name.getName());
      return true;
    }
    if (item.start() == name.start() && !scope.getModels().isEmpty()) {
      return false;
    }
    int count = ValueParser.parseQuantity(item);
    String model =
        count != 1 && noun == null && !name.isQuoted()
            ? Words.toSingular(name.getName())
            : name.getName();
    clause
        .plan()
        .addStatement(
            "stock _: _",
            model,
            Stream.generate(() -> scope.generateId(SymbolKind.DEVICE, model))
                .limit(count)
                .toList());
    return true;
  }

  /** For "one of the pixels", devices that are all on the shelf are interchangeable. */
  private boolean isAnyIdleDevice(Item item, Predicate<String> isInService) {
    SyntaxNode node = clause.node().findChild(Slot.ITEM);
    List<String> devices = scope.listDevices(item.model()).stream().filter(isInService).toList();
    return node != null
        && item.device() == null
        && Stream.of(Slot.ANY_OF, Slot.INDEFINITE, Slot.COUNT).anyMatch(node::hasChild)
        && !devices.isEmpty()
        && devices.stream().allMatch(state::isAvailable);
  }

  /** Plans a retirement or its reversal, as an event or as an expectation. */
  void planRetirement(boolean isRetired, boolean isCondition) {
    for (Item item : items.resolveItems(null, ItemResolver.ModelFilter.ANY)) {
      Predicate<String> isEligible =
          id -> !isCondition && state.getRetired().contains(id) != isRetired;
      String device =
          isRetired && !isCondition && isAnyIdleDevice(item, isEligible)
              ? scope.listDevices(item.model()).stream().filter(isEligible).toList().getLast()
              : items.resolveDevice(item, isEligible);
      if (isCondition) {
        plan.addCondition(device, clause.isPositive() == isRetired, "retired");
      } else if (isRetired) {
        plan.addStatement("retire _", device);
      } else {
        plan.addStatement("stock _: _", item.model(), device);
      }
    }
  }
}
