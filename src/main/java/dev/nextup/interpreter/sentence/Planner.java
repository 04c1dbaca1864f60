package dev.nextup.interpreter.sentence;

import dev.nextup.driver.StateView;
import dev.nextup.interpreter.reference.Clause;
import dev.nextup.interpreter.reference.ItemResolver;
import dev.nextup.interpreter.reference.JobResolver;
import dev.nextup.interpreter.reference.PersonResolver;
import dev.nextup.interpreter.reference.Plan;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.language.sentence.Slot;
import dev.nextup.text.Messages;

/** The context of one clause, for a subclass that plans one family of clause kinds. */
abstract class Planner {
  final Clause clause;
  final Scope scope;
  final StateView state;
  final Plan plan;
  final PersonResolver people;
  final ItemResolver items;
  final JobResolver jobs;

  Planner(Clause clause) {
    this.clause = clause;
    scope = clause.scope();
    state = scope.getState();
    plan = clause.plan();
    people = new PersonResolver(clause);
    items = new ItemResolver(clause);
    jobs = new JobResolver(clause);
  }

  /** Returns, for example, {@code "Ana" has no offer of "pixel"}. */
  static String formatMissingAssignment(
      String person, ItemResolver.ModelFilter filter, String item) {
    String noun = filter == ItemResolver.ModelFilter.OFFERED ? "offer" : "loan";
    return Messages.quoteText(person) + " has no " + noun + " of " + Messages.quoteText(item);
  }

  /** Returns whether the clause orders its subjects, as in "A and then B are waiting". */
  boolean isOrdered() {
    String text = clause.node().getText();
    return clause.hasSlot(Slot.IN_ORDER)
        || text.contains(" and then ")
        || text.contains(", then ")
        || text.contains(" followed by ");
  }
}
