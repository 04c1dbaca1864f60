package dev.nextup.interpreter.sentence;

import static java.util.Objects.requireNonNullElse;

import dev.nextup.driver.Command;
import dev.nextup.driver.Verb;
import dev.nextup.interpreter.reference.Clause;
import dev.nextup.interpreter.reference.Item;
import dev.nextup.interpreter.reference.ItemResolver;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.interpreter.resolver.SymbolTable;
import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.printer.Printer;
import dev.nextup.language.sentence.ClauseKind;
import dev.nextup.language.sentence.Label;
import dev.nextup.language.sentence.Reason;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.rules.Verdict;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import dev.nextup.text.SpellingSuggester;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plans the clauses about the result of the latest event, which must be the event they describe.
 */
final class ResultPlanner extends Planner {
  /** Shorter names, such as Tim and Tom, often differ by one letter. */
  private static final int MIN_MISSPELLING_LENGTH = 4;

  private static final Map<Label, Set<Verb>> VERBS_BY_NOUN =
      Map.copyOf(
          Map.ofEntries(
              Map.entry(Slot.PLACING, Set.of(Verb.REQUEST)),
              Map.entry(Slot.CLAIMING, Set.of(Verb.CLAIM)),
              Map.entry(Slot.RETURNING, Set.of(Verb.RETURN)),
              Map.entry(Slot.CANCELLING, Set.of(Verb.CANCEL, Verb.WITHDRAW)),
              Map.entry(Slot.RENEWING, Set.of(Verb.RENEW)),
              Map.entry(Slot.SUBMITTING, Set.of(Verb.SUBMIT)),
              Map.entry(Slot.COMPLETING, Set.of(Verb.COMPLETE)),
              Map.entry(Slot.FAILING, Set.of(Verb.FAIL)),
              Map.entry(Slot.SUSPENDING, Set.of(Verb.SUSPEND)),
              Map.entry(Slot.RESUMING, Set.of(Verb.RESUME)),
              Map.entry(Slot.RETIRING, Set.of(Verb.RETIRE))));

  private static final Map<Slot, Verb> VERBS_BY_ATTEMPT =
      new EnumMap<>(
          Map.of(
              Slot.CLAIM_ATTEMPT,
              Verb.CLAIM,
              Slot.RENEWAL_ATTEMPT,
              Verb.RENEW,
              Slot.REQUEST_ATTEMPT,
              Verb.REQUEST,
              Slot.RETURN_ATTEMPT,
              Verb.RETURN));

  ResultPlanner(Clause clause) {
    super(clause);
  }

  void planResult(ClauseKind.Result kind) {
    if (kind == ClauseKind.Result.IMPOSSIBLE) {
      planImpossible();
      return;
    }
    Set<Verb> verbs = EnumSet.allOf(Verb.class);
    for (SyntaxNode child : clause.node().children()) {
      Verb attempted = child.label() instanceof Slot slot ? VERBS_BY_ATTEMPT.get(slot) : null;
      verbs.retainAll(
          attempted != null ? Set.of(attempted) : VERBS_BY_NOUN.getOrDefault(child.label(), verbs));
    }
    SyntaxNode job = clause.node().findChild(Slot.JOB);
    if (job != null && (job.hasChild(Slot.EVERY) || job.hasChild(Slot.JOB_GROUP))) {
      throw Scope.createUnsupportedError(
          job, "only the latest event's result can be checked; check each job after its own event");
    }
    if (job != null
        && verbs.size() > 2
        && !job.hasChild(Slot.PRONOUN)
        && !clause.hasSlot(Slot.ANY_EVENT)) {
      verbs.retainAll(Set.of(Verb.SUBMIT));
    }
    if (clause.hasSlot(Slot.REASON)) {
      clause.requireNoNegation();
    }
    planVerdict(clause.isPositive() == (kind == ClauseKind.Result.ACCEPTED), verbs);
  }

  /** Plans the verdict of the latest event, which must have one of {@code verbs}. */
  void planVerdict(boolean isAccepted, Set<Verb> verbs) {
    Command lastCommand =
        scope.getDiscourse().findLastCommand(command -> command.verb() != Verb.STOCK);
    if (lastCommand != null
        && (!verbs.contains(lastCommand.verb()) || !matchesOperands(lastCommand))) {
      throw Scope.createUnresolvedError(
          clause.node(),
          "only the latest event's result can be checked, and that event is: "
              + Printer.SHORT.printCommand(lastCommand),
          "put this step directly after the event that it is about");
    }
    clause
        .plan()
        .addStatement(
            isAccepted ? "expect accepted" : "expect rejected" + formatReason(lastCommand));
  }

  private boolean matchesOperands(Command lastCommand) {
    boolean omitsJob =
        clause.hasSlot(Slot.ELLIPSIS)
            && clause.previous() != null
            && clause.previous().getSubjectKind() == Slot.JOB;
    if (clause.hasSlot(Slot.JOB) || omitsJob) {
      return lastCommand instanceof Command.OfJob ofJob
          && jobs.resolveJobs(() -> List.of(ofJob.job())).equals(List.of(ofJob.job()));
    }
    if (lastCommand instanceof Command.OfJob ofJob) {
      SyntaxNode owner = clause.node().findChild(Slot.OWNER);
      jobs.recordJobs(List.of(ofJob.job()));
      return !clause.hasSlot(Slot.PERSON)
          && !clause.hasSlot(Slot.ITEM)
          && (owner == null
              || owner.hasChild(Slot.POSSESSIVE_SELF)
              || isAuthor(owner, ofJob.job()));
    }
    List<String> subjects = people.resolvePeople();
    if (!(lastCommand instanceof Command.OfPerson ofPerson)) {
      return subjects.isEmpty() && !clause.hasSlot(Slot.ITEM);
    }
    for (SyntaxNode node : clause.node().listDescendants(Slot.ITEM)) {
      Item item = items.findNamedItem(node);
      if (item != null && !item.model().equals(ofPerson.model())) {
        return false;
      }
    }
    return !people.hasPerson(Slot.NOBODY)
        && (subjects.isEmpty() || subjects.equals(List.of(ofPerson.person())));
  }

  private boolean isAuthor(SyntaxNode owner, String job) {
    String author = people.resolveReference(owner).getFirst();
    return scope.getDiscourse().getJobsOf(author).contains(job);
  }

  /** Any attempt by a misspelled person is rejected, so "cannot" would always hold. */
  private void requireNoMisspelling(String person) {
    SymbolTable symbols = scope.getSymbols();
    if (person.length() >= MIN_MISSPELLING_LENGTH
        && symbols.findSymbol(SymbolKind.PERSON, person) == null
        && SpellingSuggester.findClosest(person, symbols.getSymbols(SymbolKind.PERSON))
            .isPresent()) {
      throw symbols.createUnknownNameError(
          new Name(SymbolKind.PERSON, person),
          "For a new person, write the attempt as a When step");
    }
  }

  /** Executes the event and expects its rejection, which leaves the state unchanged. */
  private void planImpossible() {
    for (String person : people.resolvePeople()) {
      requireNoMisspelling(person);
      VERBS_BY_ATTEMPT.forEach(
          (slot, verb) -> {
            SyntaxNode attempt = clause.node().findChild(slot);
            if (attempt != null) {
              ItemResolver.ModelFilter filter =
                  verb == Verb.CLAIM
                      ? ItemResolver.ModelFilter.OFFERED
                      : verb == Verb.REQUEST
                          ? ItemResolver.ModelFilter.USED
                          : ItemResolver.ModelFilter.BORROWED;
              Item item =
                  items.resolveItem(
                      requireNonNullElse(attempt.findChild(Slot.ITEM), clause.node()),
                      person,
                      filter);
              if (verb == Verb.CLAIM
                  && attempt.hasChild(Slot.BORROW_VERB)
                  && !scope.hasRequest(person, item.model())) {
                throw Scope.createUnsupportedError(
                    attempt, "write the attempt as a When step, and then check its result");
              }
              plan.addStatement(verb.getProtocolName() + " _ _", person, item.getName());
              clause
                  .plan()
                  .addStatement(
                      "expect rejected"
                          + formatReason(new Command.OfPerson(verb, person, item.model())));
            }
          });
    }
  }

  private String formatReason(@Nullable Command command) {
    SyntaxNode node = clause.node().findChild(Slot.REASON);
    if (node == null) {
      boolean isDuplicate =
          !clause.node().listDescendants(Slot.DUPLICATE_EVENT).isEmpty()
              && command != null
              && command.verb() == Verb.SUBMIT;
      return isDuplicate ? " because duplicate" : "";
    }
    SyntaxNode reasonNode = node.children().getFirst();
    if (reasonNode.label() == Slot.SAME_REASON) {
      return " because "
          + Scope.selectUniqueMatch(
              Stream.ofNullable(scope.getDiscourse().getLastReason()).toList(),
              "reason",
              reasonNode);
    }
    if (!(reasonNode.label() instanceof Reason reason)) {
      if (!Verdict.getReasons().contains(reasonNode.getLastWord())
          || reasonNode.end() - reasonNode.start() > 1) {
        throw Scope.createUnresolvedError(
            reasonNode,
            "unknown reason " + Messages.quoteText(reasonNode.getText()),
            "the reasons are " + Messages.formatSeries(Verdict.getReasons(), "and"));
      }
      return " because " + reasonNode.getLastWord();
    }
    if (reasonNode.hasChild(Slot.DUPLICATE_REQUEST)
        && command instanceof Command.OfPerson request
        && (scope.findOffer(request.person(), request.model()) != null)
            != (reason == Reason.ALREADY_OFFERED)) {
      throw Scope.createUnsupportedError(
          reasonNode, "specify whether the person is already queued, or already has an offer");
    }
    if (command != null
        && (!listVerbs(reason).contains(command.verb()) || !matchesNames(reasonNode, command))) {
      throw Scope.createUnresolvedError(
          reasonNode,
          Messages.quoteText(reasonNode.getText())
              + " is not a reason to reject: "
              + Printer.SHORT.printCommand(command),
          "`nextup rules` lists the reasons of each rule");
    }
    return " because " + reason.getCode();
  }

  /**
   * The reason's names must be operands of {@code command}, and {@link Slot#OTHER} a different
   * person.
   */
  private boolean matchesNames(SyntaxNode reasonNode, Command command) {
    var operands = new HashSet<String>();
    Event.of(command).listNames().forEach(name -> operands.add(Names.foldCase(name.text())));
    if (command instanceof Command.OfPerson ofPerson) {
      operands.add(Names.foldCase(ofPerson.model()));
      for (SyntaxNode other : reasonNode.listChildren(Slot.OTHER)) {
        List<String> others = people.resolveReference(other.getChild(Slot.PERSON));
        if (others.isEmpty()
            || others.contains(ofPerson.person())
            || !others.stream().allMatch(person -> scope.hasRequest(person, ofPerson.model()))) {
          return false;
        }
      }
    }
    return reasonNode.listChildren(Slot.NAME).stream()
        .map(name -> Names.foldCase(name.getName()))
        .allMatch(
            name ->
                operands.stream()
                    .anyMatch(operand -> operand.equals(name) || operand.startsWith(name + " ")));
  }

  /** Returns the verbs that the rules can reject for {@code reason}. */
  private static Set<Verb> listVerbs(Reason reason) {
    return switch (reason) {
      case DUPLICATE, FULL -> Set.of(Verb.SUBMIT);
      case NOT_RUNNING, STALE_TOKEN -> Set.of(Verb.COMPLETE, Verb.FAIL);
      case UNKNOWN_JOB -> Set.of(Verb.CANCEL);
      case ALREADY_QUEUED, ALREADY_OFFERED, ALREADY_BORROWING -> Set.of(Verb.REQUEST);
      case NO_OFFER, OVER_LOAN_LIMIT -> Set.of(Verb.CLAIM);
      case NO_LOAN -> Set.of(Verb.RETURN, Verb.RENEW);
      case NOT_QUEUED -> Set.of(Verb.WITHDRAW, Verb.SUSPEND, Verb.RESUME);
      case ALREADY_RETIRED -> Set.of(Verb.RETIRE);
      case DEVICE_RETIRED, OTHERS_WAITING, OVER_RENEWAL_LIMIT -> Set.of(Verb.RENEW);
      case ALREADY_SUSPENDED -> Set.of(Verb.SUSPEND);
      case NOT_SUSPENDED -> Set.of(Verb.RESUME);
    };
  }
}
