package dev.nextup.interpreter.reference;

import dev.nextup.driver.Command;
import dev.nextup.driver.StateView;
import dev.nextup.driver.Verb;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.sentence.ClauseKind;
import dev.nextup.language.sentence.Label;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.language.sentence.ValueParser;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves the jobs of a clause. "The job" resolves to the unique match. */
public final class JobResolver {
  private final Clause clause;
  private final Scope scope;

  public JobResolver(Clause clause) {
    this.clause = clause;
    scope = clause.scope();
  }

  /** Rejects a clause such as "the queue is empty" in a scenario that has only a hold queue. */
  public void requirePool() {
    if (!scope.usesPool() && !scope.getModels().isEmpty()) {
      throw Scope.createUnresolvedError(
          clause.node(),
          "this sentence is about jobs, but no earlier step uses the worker pool",
          "name the person or the model");
    }
  }

  /** Returns the clause's only job if it is a quantity, as in "2 jobs are running" or "no jobs". */
  public @Nullable SyntaxNode findQuantity() {
    List<SyntaxNode> nodes = clause.node().listChildren(Slot.JOB);
    if (nodes.size() != 1) {
      return null;
    }
    if (nodes.getFirst().hasChild(Slot.COUNTED_JOBS)) {
      return nodes.getFirst().getChild(Slot.COUNTED_JOBS);
    }
    SyntaxNode quantity = nodes.getFirst().findChild(Slot.NEW_JOB);
    return quantity != null && quantity.hasChild(Slot.COUNT) && !quantity.hasChild(Slot.MORE)
        ? quantity
        : nodes.getFirst().findChild(Slot.NO_JOB);
  }

  /**
   * Resolves the jobs of the clause. An unnamed job is selected from {@code preferredJobs}, unless
   * that is empty.
   */
  public List<String> resolveJobs(Supplier<List<String>> preferredJobs) {
    List<SyntaxNode> nodes = clause.node().listChildren(Slot.JOB);
    var jobs =
        new ArrayList<String>(nodes.isEmpty() ? clause.getOmittedSubjects(Slot.JOB) : List.of());
    nodes.forEach(node -> jobs.addAll(resolveJob(node, preferredJobs)));
    recordJobs(jobs);
    return jobs;
  }

  /** Records who submits {@code jobs}, so that "her build" can refer to them. */
  public void recordAuthor(String author, List<String> jobs) {
    clause.plan().updates.add(target -> Discourse.addToIndex(target.jobsByAuthor, author, jobs));
  }

  public void recordJobs(List<String> jobs) {
    clause.plan().jobs.addAll(jobs);
    clause.plan().subjectKind = Slot.JOB;
    clause.plan().subjects = jobs;
  }

  public List<String> resolveJob(SyntaxNode node, Supplier<List<String>> preferredJobs) {
    if (node.hasChild(Slot.NAME)) {
      SyntaxNode name = node.getChild(Slot.NAME);
      if (name.end() == node.end() && name.start() > node.start() + 1) {
        scope.requireMarkedName(node, name);
      }
      return List.of(resolveName(name));
    }
    if (node.hasChild(Slot.QUOTED_NAME)) {
      return List.of(node.getChild(Slot.QUOTED_NAME).getName());
    }
    if (node.hasChild(Slot.REMAINDER) || node.getLastWord().equals("rest")) {
      return listRemainingJobs(node);
    }
    if (node.hasChild(Slot.NEW_JOB)) {
      return resolveIndefiniteJobs(node, preferredJobs);
    }
    if (node.hasChild(Slot.NO_JOB) || node.hasChild(Slot.COUNTED_JOBS)) {
      throw Scope.createUnsupportedError(node, "name the jobs");
    }
    if (node.hasChild(Slot.JOB_GROUP)) {
      if (scope.discourse.lastJobs.size() < 2) {
        throw Scope.createUnresolvedError(
            node, "no jobs fit " + Messages.quoteText(node.getText()), "name the jobs");
      }
      return scope.discourse.lastJobs;
    }
    if (node.hasChild(Slot.PRONOUN)
        && clause.previous() != null
        && clause.previous().jobs.size() == 1) {
      return clause.previous().jobs;
    }
    List<String> candidates = listCandidates(node, preferredJobs);
    boolean isPlural = node.hasChild(Slot.JOB_NOUN) && node.getLastWord().endsWith("s");
    if (node.hasChild(Slot.EVERY)) {
      ItemResolver.requireQuantity(node, candidates.size());
    } else if (!isPlural || candidates.isEmpty()) {
      return List.of(Scope.selectUniqueMatch(candidates, "job", node));
    } else if (node.hasChild(Slot.LATEST) || node.hasChild(Slot.ORDINAL)) {
      throw Scope.createUnsupportedError(node, "name the jobs");
    }
    return candidates;
  }

  /** Resolves the {@link Slot#OTHER_JOB} of {@code parent}. A pronoun is the last named job. */
  public String resolveOtherJob(SyntaxNode parent) {
    SyntaxNode node = parent.getChild(Slot.OTHER_JOB).getChild(Slot.JOB);
    if ((node.hasChild(Slot.PRONOUN) || node.hasChild(Slot.JOB_GROUP))
        && !scope.discourse.lastJobs.isEmpty()) {
      return scope.discourse.lastJobs.getLast();
    }
    return Scope.selectUniqueMatch(resolveJob(node, List::of), "job", node);
  }

  /** In an event, "the remaining jobs" are those that have not ended. */
  private List<String> listRemainingJobs(SyntaxNode node) {
    List<String> unfinishedJobs = listUnfinishedJobs();
    boolean isSingular = node.hasChild(Slot.JOB_NOUN) && !node.getLastWord().endsWith("s");
    int expectedCount =
        node.hasChild(Slot.COUNT) || isSingular
            ? ValueParser.parseQuantity(node)
            : unfinishedJobs.size();
    if (!(clause.node().label() instanceof ClauseKind.JobEvent)
        || clause.plan().mood.isCheck()
        || clause.previous() != null
        || expectedCount != unfinishedJobs.size()) {
      throw Scope.createUnsupportedError(node, "name the jobs");
    }
    return unfinishedJobs;
  }

  /** "A job" generates a new job in a submission, and otherwise resolves to the unique match. */
  private List<String> resolveIndefiniteJobs(
      SyntaxNode node, Supplier<List<String>> preferredJobs) {
    SyntaxNode quantity = node.getChild(Slot.NEW_JOB);
    if (isIntroduction()) {
      return generateJobs(ValueParser.parseQuantity(quantity));
    }
    if (clause.plan().mood.isCheck() || ValueParser.parseQuantity(quantity) != 1) {
      throw Scope.createUnsupportedError(node, "name the job");
    }
    return List.of(Scope.selectUniqueMatch(preferredJobs.get(), "job", node));
  }

  public List<String> generateJobs(int count) {
    List<String> jobs =
        Stream.generate(() -> scope.generateId(SymbolKind.JOB, "job")).limit(count).toList();
    clause.plan().updates.add(target -> target.generatedJobs.addAll(jobs));
    return jobs;
  }

  /** Returns whether the clause can be the first to mention a job. */
  private boolean isIntroduction() {
    Label kind = clause.node().label();
    if (kind == ClauseKind.JobEvent.SUBMIT || kind == ClauseKind.Anaphor.REPETITION) {
      return !clause.plan().mood.isCheck();
    }
    return clause.isArranged() && kind instanceof ClauseKind.JobState;
  }

  private List<String> listCandidates(SyntaxNode node, Supplier<List<String>> preferredJobs) {
    // A copy for each step would make a long scenario quadratic.
    Collection<String> knownJobs = scope.symbols.getSymbols(SymbolKind.JOB);
    if (node.hasChild(Slot.RUNNING_QUALIFIER) || node.hasChild(Slot.WAITING_QUALIFIER)) {
      return node.hasChild(Slot.RUNNING_QUALIFIER)
          ? listRunningJobs()
          : List.copyOf(scope.getState().getWaiting());
    }
    if (node.hasChild(Slot.OWNER)) {
      String author =
          new PersonResolver(clause).resolveReference(node.getChild(Slot.OWNER)).getFirst();
      knownJobs = scope.discourse.getJobsOf(author);
    }
    if (node.hasChild(Slot.LATEST)) {
      Collection<String> eligible = knownJobs;
      Command last =
          scope.discourse.findLastCommand(
              command ->
                  command.verb() == Verb.SUBMIT
                      && (!node.hasChild(Slot.OWNER)
                          || eligible.contains(((Command.OfJob) command).job())));
      return last == null ? List.of() : List.of(((Command.OfJob) last).job());
    }
    if (node.hasChild(Slot.ORIGINAL)) {
      return List.copyOf(knownJobs);
    }
    if (node.hasChild(Slot.ORDINAL)) {
      int rank = ValueParser.parseRank(node);
      return knownJobs.stream().skip(rank - 1L).limit(1).toList();
    }
    if (node.hasChild(Slot.OWNER)) {
      return List.copyOf(knownJobs);
    }
    List<String> candidates = preferredJobs.get();
    return refersToLastJob(node, candidates)
        ? scope.discourse.lastJobs
        : candidates.isEmpty() ? List.copyOf(knownJobs) : candidates;
  }

  /** An expectation about "it", "that job" or a job that has no name refers to the last one. */
  private boolean refersToLastJob(SyntaxNode node, List<String> candidates) {
    List<String> last = scope.discourse.lastJobs;
    if (last.size() != 1
        || node.hasChild(Slot.EVERY)
        || (node.hasChild(Slot.JOB_NOUN) && node.getLastWord().endsWith("s"))) {
      return false;
    }
    SyntaxNode determiner = node.findChild(Slot.DEFINITE);
    return (determiner != null && determiner.hasChild(Slot.DEMONSTRATIVE))
        || (candidates.isEmpty()
            && clause.plan().mood.isCheck()
            && (node.hasChild(Slot.PRONOUN)
                || scope.discourse.generatedJobs.contains(last.getFirst())));
  }

  public List<String> listRunningJobs() {
    return scope.getState().getActive().stream().map(StateView.ActiveJob::job).toList();
  }

  /** Returns the running jobs, and then the waiting jobs in the order in which they will start. */
  public List<String> listUnfinishedJobs() {
    return Stream.concat(listRunningJobs().stream(), scope.getState().getWaiting().stream())
        .toList();
  }

  /** An undeclared name is a job only if the clause has a job noun, or submits it. */
  private String resolveName(SyntaxNode node) {
    String name = node.getName(scope.symbols);
    boolean hasNoun = !clause.node().listDescendants(Slot.JOB_NOUN).isEmpty();
    if (hasNoun || scope.symbols.findSymbol(SymbolKind.JOB, name) != null) {
      return name;
    }
    boolean allowsJobs = scope.usesPool() || scope.getModels().isEmpty();
    if (!isIntroduction()
        || !allowsJobs
        || scope.symbols.isDeclared(name)
        || (!node.isQuoted() && Character.isDigit(name.charAt(0)))) {
      throw scope.symbols.createUnknownNameError(
          new Name(SymbolKind.JOB, name, node.getLocation()), "");
    }
    return name;
  }
}
