package dev.nextup.interpreter.sentence;

import dev.nextup.interpreter.reference.Clause;
import dev.nextup.interpreter.reference.Item;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.sentence.ClauseKind;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.language.sentence.ValueParser;
import dev.nextup.language.sentence.Words;
import dev.nextup.rules.Millis;
import dev.nextup.text.Durations;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.List;

/** Plans the clauses that configure an engine. */
final class SettingPlanner extends Planner {
  private final SyntaxNode node;

  SettingPlanner(Clause clause) {
    super(clause);
    node = clause.node();
  }

  void planSetting(ClauseKind.Configuration kind) {
    switch (kind) {
      case POOL_SIZE -> planPoolSize();
      case OFFER_DURATION -> planTerms("offers", "last " + formatDuration());
      case LOAN_DURATION -> planTerms("loans", "last " + formatDuration());
      case LOAN_DUE_AFTER -> planTerms("loans", "are due after " + formatDuration());
      case OPEN_LOANS -> planTerms("loans", "last until returned");
      case OPENING_HOURS -> planOpeningHours();
      case OPEN_TIME_ONLY -> {}
      case ONE_LOAN_EACH -> plan.addStatement("one loan each");
      case LOAN_LIMIT -> planLoanLimit();
      case RENEWAL_LIMIT -> planRenewalLimit();
      case ATTEMPT_LIMIT -> plan.addStatement("attempts _", ValueParser.parseQuantity(node));
      case RETRY_LIMIT -> plan.addStatement("attempts _", ValueParser.parseQuantity(node) + 1);
    }
  }

  private void planPoolSize() {
    if (!node.hasChild(Slot.WORKER_COUNT) && !node.hasChild(Slot.JOB_NOUN)) {
      jobs.requirePool();
    }
    node.listChildren(Slot.WORKER_COUNT)
        .forEach(count -> plan.addStatement("workers _", ValueParser.parseQuantity(count)));
    node.listChildren(Slot.QUEUE_LIMIT)
        .forEach(limit -> plan.addStatement("queue _", ValueParser.parseQuantity(limit)));
    if (node.hasChild(Slot.NO_QUEUE) || node.hasChild(Slot.NEVER) || node.hasChild(Slot.DISABLED)) {
      plan.addStatement("queue 0");
    }
    if (node.hasChild(Slot.UNLIMITED) || node.hasChild(Slot.NO_LIMIT)) {
      plan.addStatement("queue unlimited");
    }
    if (node.listChildren(Slot.WORKER_COUNT).size() > 1
        || plan.getStatements().size() - node.listChildren(Slot.WORKER_COUNT).size() > 1) {
      throw Scope.createAmbiguityError(
          node,
          "this sentence gives two values for one setting",
          "give the number of workers and the queue limit once each");
    }
  }

  private String formatDuration() {
    return Durations.formatDuration(ValueParser.parseDuration(node));
  }

  private void planTerms(String noun, String terms) {
    List<String> models = listModels();
    if (models.isEmpty()) {
      plan.addStatement(noun + " " + terms);
    }
    models.forEach(model -> plan.addStatement(noun + " of _ " + terms, model));
  }

  /** Returns the models that the terms are limited to. "Books" is general unless it is a model. */
  private List<String> listModels() {
    var models = new ArrayList<String>();
    for (SyntaxNode model : node.listChildren(Slot.TERMS_MODEL)) {
      SyntaxNode name = model.getChild(Slot.NAME);
      Item item = items.findItem(name.getName());
      if (item != null && item.device() != null) {
        throw Scope.createUnresolvedError(
            name,
            "expected a model, got the device " + Messages.quoteText(name.getName()),
            "terms apply to a model; its model is " + Messages.quoteText(item.model()));
      }
      models.add(item != null ? item.model() : name.getName());
    }
    SyntaxNode noun = node.findChild(Slot.ITEM_NOUN);
    if (noun != null && models.isEmpty()) {
      Item item = items.findItem(noun.getName());
      if (item != null || noun.hasChild(Slot.SPECIFIC_NOUN)) {
        models.add(item != null ? item.model() : Words.toSingular(noun.getName()));
      }
    }
    return models;
  }

  private void planOpeningHours() {
    List<SyntaxNode> times = node.listChildren(Slot.TIME_OF_DAY);
    plan.addStatement(
        "open "
            + formatTimeOfDay(times.getFirst())
            + " to "
            + formatTimeOfDay(times.getLast())
            + (node.hasChild(Slot.WEEKDAYS) ? " on weekdays" : ""));
  }

  /** Keeps a leading zero, by which the short form distinguishes 05:00 from an ambiguous 5:00. */
  private static String formatTimeOfDay(SyntaxNode time) {
    TimeLiteral literal = ValueParser.parseTimeOfDay(time, null);
    return (time.getText().startsWith("0")
                && literal.style() == TimeStyle.CLOCK
                && literal.millis() < 10 * Millis.HOUR
            ? "0"
            : "")
        + literal;
  }

  private void planLoanLimit() {
    requireNoModel("a loan limit");
    int limit = ValueParser.parseQuantity(node);
    if (limit == 1 && node.hasChild(Slot.ITEM_NOUN)) {
      throw Scope.createAmbiguityError(
          node,
          "this sentence has two readings: one loan in all, and one loan of each model",
          "write one of:\n  loan limit 1\n  one loan each");
    }
    plan.addStatement("loan limit _", limit);
  }

  private void planRenewalLimit() {
    requireNoModel("a renewal limit");
    plan.addStatement("renewals _", ValueParser.parseQuantity(node));
  }

  private void requireNoModel(String setting) {
    List<String> models = listModels();
    if (!models.isEmpty() && !List.copyOf(scope.getModels()).equals(models)) {
      throw new InvalidStatementException(
          ErrorCode.NOT_MODELLED,
          node.getLocation(),
          setting + " for one model is not modelled",
          "the limit applies to all models; write it about loans");
    }
  }
}
