package dev.nextup.interpreter.reference;

import static java.util.Objects.requireNonNullElse;

import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.language.sentence.ValueParser;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Resolves the people of a clause. */
public final class PersonResolver {
  private static final Set<String> FEMALE_PRONOUNS = Set.of("she", "her", "hers");
  private static final Set<String> MALE_PRONOUNS = Set.of("he", "him", "his");

  /** Adverb suffixes. Matches "Suddenly", but not the name "Emily". */
  private static final Pattern ADVERB =
      Pattern.compile("\\p{L}{2}(ally|fully|ously|ntly|tely|enly|edly|ingly|ckly|ckily)\\b");

  private final Clause clause;
  private final Scope scope;
  private final Discourse discourse;

  public PersonResolver(Clause clause) {
    this.clause = clause;
    scope = clause.scope();
    discourse = scope.discourse;
  }

  /** Returns whether the clause has a person that is marked by {@code slot}, such as "nobody". */
  public boolean hasPerson(Slot slot) {
    return clause.node().listChildren(Slot.PERSON).stream()
        .anyMatch(person -> person.hasChild(slot));
  }

  /**
   * Returns the people that the clause is about: those it names or, with none, the owner of its
   * request or item. The list is empty if it has neither, or is about nobody.
   */
  public List<String> resolvePeople() {
    List<SyntaxNode> nodes = clause.node().listChildren(Slot.PERSON);
    var people = new ArrayList<String>();
    for (SyntaxNode node : nodes) {
      if (node.hasChild(Slot.NOBODY) && nodes.size() > 1) {
        throw Scope.createUnsupportedError(node, "write a separate step for it");
      }
      people.addAll(resolveReference(node));
    }
    SyntaxNode ellipsis = clause.node().findChild(Slot.ELLIPSIS);
    if (nodes.isEmpty() && ellipsis != null && !isPassiveOfItem()) {
      people.addAll(clause.getOmittedSubjects(Slot.PERSON));
      clause.recordSubjects(ellipsis, Slot.PERSON, people);
    } else if (!nodes.isEmpty() && ellipsis == null) {
      clause.recordSubjects(nodes.getFirst(), Slot.PERSON, people);
    }
    for (SyntaxNode owner : listOwners()) {
      if (people.isEmpty() && nodes.isEmpty()) {
        people.addAll(resolveReference(owner));
      } else {
        requireSameOwner(owner, people);
      }
    }
    clause.plan().people.addAll(people);
    return people;
  }

  /** In "... and is returned", the omitted subject is the item. */
  private boolean isPassiveOfItem() {
    return !clause.hasSlot(Slot.ITEM)
        && clause.previous() != null
        && clause.previous().subjectKind == Slot.ITEM;
  }

  private List<SyntaxNode> listOwners() {
    var owners = new ArrayList<>(clause.node().listChildren(Slot.OWNER));
    owners.addAll(clause.node().listChildren(Slot.POSSESSIVE_NAME));
    owners.addAll(clause.node().listChildren(Slot.STANDALONE_POSSESSIVE));
    if (!clause.hasSlot(Slot.PERSON)) {
      clause
          .node()
          .listChildren(Slot.ITEM)
          .forEach(item -> owners.addAll(item.listChildren(Slot.OWNER)));
    }
    return owners;
  }

  /** A possessive pronoun refers to the subject. Any other owner must be the subject. */
  private void requireSameOwner(SyntaxNode owner, List<String> people) {
    if (owner.hasChild(Slot.POSSESSIVE_PRONOUN)) {
      if (people.size() == 1) {
        validateGender(owner, people.getFirst());
      }
    } else if (!resolveReference(owner).equals(people)) {
      throw Scope.createUnresolvedError(
          owner,
          Messages.quoteText(owner.getText()) + " must refer to the subject of the clause",
          "people act only on their own requests, offers and loans");
    }
  }

  /** Resolves the {@link Slot#OTHER} of {@code parent}. A pronoun there is never the subject. */
  public String resolveOtherPerson(SyntaxNode parent) {
    SyntaxNode node = parent.getChild(Slot.OTHER).getChild(Slot.PERSON);
    List<String> subjects = List.copyOf(clause.plan().people);
    clause.plan().people.clear();
    List<String> others = resolveReference(node);
    clause.plan().people.addAll(subjects);
    if (node.hasChild(Slot.NAME)) {
      clause.plan().people.addAll(others);
    }
    boolean isGroup = node.hasChild(Slot.PERSONAL_PRONOUN) && !others.isEmpty();
    return isGroup ? others.getLast() : Scope.selectUniqueMatch(others, "person", node);
  }

  /** Resolves a person, an owner or an author. */
  public List<String> resolveReference(SyntaxNode node) {
    SyntaxNode name = node.findChild(Slot.NAME);
    if (name != null) {
      if (name.start() > node.start() + 1) {
        scope.requireMarkedName(node, name);
      }
      return List.of(resolveName(name, node.start() < name.start()));
    }
    if (node.hasChild(Slot.SELF)
        || node.hasChild(Slot.POSSESSIVE_SELF)
        || node.getLastWord().equals("mine")) {
      return List.of(
          requireNonNullElse(
              scope.symbols.findSymbol(SymbolKind.PERSON, Discourse.SELF), Discourse.SELF));
    }
    if (node.hasChild(Slot.INDEFINITE_PERSON)) {
      return generatePeople(node.getChild(Slot.INDEFINITE_PERSON));
    }
    if (node.hasChild(Slot.NOBODY)) {
      return List.of();
    }
    if (node.hasChild(Slot.EVERYONE)) {
      throw Scope.createUnsupportedError(node, "name the people");
    }
    if (node.hasChild(Slot.ROLE) && discourse.lastPeople.isEmpty()) {
      return List.of(scope.generateId(SymbolKind.PERSON, "person"));
    }
    return resolvePronoun(node);
  }

  private List<String> resolvePronoun(SyntaxNode node) {
    List<String> people =
        clause.plan().people.isEmpty() ? discourse.lastPeople : clause.plan().people;
    if (people.isEmpty()) {
      throw Scope.createUnresolvedError(
          node,
          Messages.quoteText(node.getText())
              + " refers to the person named last, but no earlier step names one",
          "write the person's name; if this is a name, put it in quotes");
    }
    String word =
        node.hasChild(Slot.ROLE) ? node.getChild(Slot.ROLE).getLastWord() : node.getLastWord();
    boolean isPlural =
        word.startsWith("the")
            || (node.hasChild(Slot.ROLE) && (word.endsWith("s") || word.equals("people")));
    if (isPlural && people.size() > 1) {
      return people.stream().map(this::getCanonicalName).toList();
    }
    if (isPlural && node.hasChild(Slot.ROLE)) {
      throw Scope.createUnsupportedError(node, "name the people");
    }
    String person = getCanonicalName(people.getLast());
    validateGender(node, person);
    return List.of(person);
  }

  /** Rejects a {@code pronoun} whose gender conflicts with an earlier one for {@code person}. */
  private void validateGender(SyntaxNode pronoun, String person) {
    boolean isFemale = FEMALE_PRONOUNS.contains(pronoun.getLastWord());
    if (!isFemale && !MALE_PRONOUNS.contains(pronoun.getLastWord())) {
      return;
    }
    String key = Names.foldCase(person);
    if (discourse.isFemaleByPerson.getOrDefault(key, isFemale) != isFemale) {
      throw Scope.createAmbiguityError(
          pronoun,
          Messages.quoteText(pronoun.getText())
              + " would refer to "
              + Messages.quoteText(person)
              + ", whom an earlier step calls "
              + (isFemale ? "\"he\"" : "\"she\""),
          "write the person's name");
    }
    clause.plan().updates.add(target -> target.isFemaleByPerson.put(key, isFemale));
  }

  private List<String> generatePeople(SyntaxNode indefinitePerson) {
    if (clause.plan().mood.isCheck()) {
      throw Scope.createUnsupportedError(indefinitePerson, "name the person");
    }
    return Stream.generate(() -> scope.generateId(SymbolKind.PERSON, "person"))
        .limit(ValueParser.parseQuantity(indefinitePerson))
        .toList();
  }

  private String getCanonicalName(String person) {
    return requireNonNullElse(scope.symbols.findSymbol(SymbolKind.PERSON, person), person);
  }

  /** Resolves a name. {@code hasNoun} is true for "user ana", which can only be a person. */
  private String resolveName(SyntaxNode node, boolean hasNoun) {
    String name = node.getName(scope.symbols);
    String declared = scope.symbols.findSymbol(SymbolKind.PERSON, name);
    if (declared != null || (node.isQuoted() && hasNoun)) {
      return requireNonNullElse(declared, name);
    }
    if (!hasNoun
        && (scope.symbols.isDeclared(name)
            || (!node.isQuoted() && Character.isDigit(name.charAt(0))))) {
      throw Scope.createUnresolvedError(
          node,
          "expected a person, got " + Messages.quoteText(name),
          "for a person of that name, write: user " + Names.quoteName(name));
    }
    if (node.isQuoted()) {
      return name;
    }
    int spaceIndex = name.indexOf(' ');
    if (spaceIndex < 0) {
      Set<String> fullNames = discourse.peopleByFirstName.get(Names.foldCase(name));
      return fullNames == null ? name : Scope.selectUniqueMatch(fullNames, "person", node);
    }
    if (ADVERB.matcher(name).find()) {
      throw Scope.createAmbiguityError(
          node,
          Messages.quoteText(name) + " has two readings: a name, and a name with an adverb",
          "remove the adverb, or put the name in quotes: " + Names.quoteName(name));
    }
    requireNoDeclaredPart(node, name.substring(spaceIndex + 1));
    requireNoDeclaredPart(node, name.substring(0, name.lastIndexOf(' ')));
    String firstName = name.substring(0, spaceIndex);
    clause
        .plan()
        .updates
        .add(target -> Discourse.addToIndex(target.peopleByFirstName, firstName, List.of(name)));
    return name;
  }

  /** Prevents "Unfortunately Ben" from becoming a new person. */
  private void requireNoDeclaredPart(SyntaxNode node, String part) {
    if (scope.symbols.findSymbol(SymbolKind.PERSON, part) != null) {
      throw Scope.createAmbiguityError(
          node,
          Messages.quoteText(node.getName())
              + " has two readings: "
              + Messages.quoteText(part)
              + ", and a new person",
          "write "
              + Names.formatName(part)
              + ", or put the new name in quotes: "
              + Names.quoteName(node.getName()));
    }
  }
}
