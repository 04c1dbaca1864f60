package dev.nextup.interpreter.reference;

import dev.nextup.driver.Command;
import dev.nextup.driver.Verb;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.sentence.Slot;
import dev.nextup.model.Checkpoint;
import dev.nextup.model.Effect;
import dev.nextup.model.Transition;
import dev.nextup.text.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The antecedents in a scenario so far, for resolving pronouns and "the queue". */
public final class Discourse {
  /** The person that "I", "me" and "my" denote. */
  static final String SELF = "I";

  private final List<Transition> transitions;
  private final Map<String, Set<String>> modelsByPerson = new HashMap<>();
  private int indexedCount;

  /** The most recently referenced people and jobs. */
  List<String> lastPeople = List.of();

  List<String> lastJobs = List.of();

  /** The people whom the steps since the latest event have named. */
  final Set<String> recentPeople = new LinkedHashSet<>();

  /** The model or device that was named last, and the person who was named with it. */
  @Nullable String lastItem;

  @Nullable String lastItemPerson;

  /** The latest statement, and its plan if a sentence expanded to it. */
  @Nullable Statement lastStatement;

  @Nullable Plan lastPlan;

  /** The rejection reason of the latest {@link Expectation.Rejected}. */
  @Nullable String lastReason;

  /** The effects that became due at the latest action. */
  List<Effect> lastDueEffects = List.of();

  /** Whether "she" or "he" has referred to a person, by case-folded name. */
  final Map<String, Boolean> isFemaleByPerson = new HashMap<>();

  /**
   * The people whom a sentence named in several unquoted words, by their case-folded first word.
   */
  final Map<String, Set<String>> peopleByFirstName = new HashMap<>();

  final Map<String, Set<String>> jobsByAuthor = new HashMap<>();

  /** The noun that has followed a model's name, such as "phone". */
  final Map<String, String> nounsByModel = new HashMap<>();

  final Set<String> generatedJobs = new HashSet<>();

  /** For each prefix of generated ids, a number below which all ids are in use. */
  final Map<String, Integer> nextIdNumbers = new HashMap<>();

  public Discourse(List<Transition> transitions) {
    this.transitions = transitions;
  }

  public Checkpoint createCheckpoint() {
    return Checkpoint.of(
        modelsByPerson::clear,
        () -> indexedCount = 0,
        Checkpoint.ofValue(lastPeople, saved -> lastPeople = saved),
        Checkpoint.ofValue(lastJobs, saved -> lastJobs = saved),
        Checkpoint.ofValue(lastItem, saved -> lastItem = saved),
        Checkpoint.ofValue(lastItemPerson, saved -> lastItemPerson = saved),
        Checkpoint.ofValue(lastStatement, saved -> lastStatement = saved),
        Checkpoint.ofValue(lastPlan, saved -> lastPlan = saved),
        Checkpoint.ofValue(lastReason, saved -> lastReason = saved),
        Checkpoint.ofValue(lastDueEffects, saved -> lastDueEffects = saved),
        Checkpoint.ofElements(recentPeople),
        Checkpoint.ofElements(generatedJobs),
        Checkpoint.ofEntries(isFemaleByPerson, value -> value),
        Checkpoint.ofEntries(nounsByModel, value -> value),
        Checkpoint.ofEntries(nextIdNumbers, value -> value),
        Checkpoint.ofEntries(peopleByFirstName, LinkedHashSet::new),
        Checkpoint.ofEntries(jobsByAuthor, LinkedHashSet::new));
  }

  /** Records the names in a statement that was executed. */
  public void recordStatement(Statement statement, List<Effect> dueEffects) {
    if (statement instanceof Statement.Action) {
      lastDueEffects = dueEffects;
      recentPeople.clear();
    }
    lastStatement = statement;
    lastPlan = null;
    lastReason = statement instanceof Expectation.Rejected(String reason) ? reason : lastReason;
    List<Name> names = Statement.listNames(statement);
    String person = null;
    boolean hasItem = false;
    for (Name name : names) {
      if (name.kind() == SymbolKind.JOB) {
        lastJobs = List.of(name.text());
      } else if (name.kind() == SymbolKind.PERSON) {
        person = name.text();
        if (statement instanceof Expectation) {
          recentPeople.add(person);
        }
        lastPeople = person.equals(SELF) ? lastPeople : List.of(person);
      } else if (!hasItem) {
        hasItem = true;
        lastItem = name.text();
      }
    }
    lastItemPerson = hasItem ? person : lastItemPerson;
  }

  /** Records the referents of a clause, which its statements may name in another order. */
  public void recordPlan(Plan plan) {
    List<String> people =
        plan.subjectKind == Slot.PERSON && plan.subjects.size() > 1
            ? plan.subjects
            : plan.people.isEmpty() ? List.of() : List.of(plan.people.getLast());
    lastPeople = people.isEmpty() || people.equals(List.of(SELF)) ? lastPeople : people;
    lastJobs =
        plan.jobs.isEmpty() ? lastJobs : plan.subjectKind == Slot.JOB ? plan.subjects : plan.jobs;
    lastItem = plan.item == null ? lastItem : plan.item.getName();
    lastPlan = plan;
    nounsByModel.putAll(plan.nounsByModel);
    plan.updates.forEach(update -> update.accept(this));
  }

  /** Returns whether the latest event submitted a job. */
  public boolean followsSubmission() {
    return !transitions.isEmpty()
        && transitions.getLast() instanceof Transition.Single single
        && single.command().verb() == Verb.SUBMIT;
  }

  public @Nullable Statement getLastStatement() {
    return lastStatement;
  }

  public @Nullable Plan getLastPlan() {
    return lastPlan;
  }

  public @Nullable String getLastReason() {
    return lastReason;
  }

  public List<Effect> getLastDueEffects() {
    return lastDueEffects;
  }

  public Set<String> getRecentPeople() {
    return recentPeople;
  }

  /** Returns the jobs that earlier sentences attribute to {@code author}. */
  public Set<String> getJobsOf(String author) {
    return jobsByAuthor.getOrDefault(Names.foldCase(author), Set.of());
  }

  /** Adds {@code values} to the entry of {@code name} in the case-insensitive {@code index}. */
  static void addToIndex(Map<String, Set<String>> index, String name, List<String> values) {
    index.computeIfAbsent(Names.foldCase(name), key -> new LinkedHashSet<>()).addAll(values);
  }

  /** Returns the models of the events of {@code person}. The index is built on demand. */
  public Set<String> getModelsOf(String person) {
    for (; indexedCount < transitions.size(); indexedCount++) {
      switch (transitions.get(indexedCount)) {
        case Transition.Single single -> indexCommand(single.command());
        case Transition.Race race -> race.lanes().forEach(lane -> lane.forEach(this::indexCommand));
        case Transition.Wait wait -> {}
      }
    }
    return modelsByPerson.getOrDefault(person, Set.of());
  }

  private void indexCommand(Command command) {
    if (command instanceof Command.OfPerson ofPerson) {
      modelsByPerson
          .computeIfAbsent(ofPerson.person(), key -> new LinkedHashSet<>())
          .add(ofPerson.model());
    }
  }

  /** Returns the command of the latest single event that {@code filter} accepts, if any. */
  public @Nullable Command findLastCommand(Predicate<Command> filter) {
    for (Transition transition : transitions.reversed()) {
      if (transition instanceof Transition.Single single && filter.test(single.command())) {
        return single.command();
      }
    }
    return null;
  }
}
