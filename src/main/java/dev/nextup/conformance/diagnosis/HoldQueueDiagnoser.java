package dev.nextup.conformance.diagnosis;

import static dev.nextup.rules.Millis.MINUTE;

import dev.nextup.conformance.conversion.ScenarioFormatter;
import dev.nextup.conformance.generator.CaseBuilder;
import dev.nextup.conformance.generator.NameKind;
import dev.nextup.driver.Command;
import dev.nextup.driver.StateView.Assignment;
import dev.nextup.driver.StateView.RequestKey;
import dev.nextup.driver.Verb;
import dev.nextup.holds.Loan;
import dev.nextup.model.Effect;
import dev.nextup.protocol.BatchResponse;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import dev.nextup.rules.Rule;
import dev.nextup.rules.Verdict;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Replays a case up to the first claim whose loan differs, and finds the rule that decides it. A
 * shrunk case needs all its events, so its least common rule is the most likely cause.
 */
final class HoldQueueDiagnoser {
  private final CaseBuilder replay;
  private @Nullable Rule uncommonEventRule;
  private int maxQueueLength;

  private HoldQueueDiagnoser(ConformanceCase testCase) {
    replay = new CaseBuilder(testCase.getPrefix(0));
  }

  static RuleDiagnosis diagnoseResponse(ConformanceCase testCase, List<Loan> actual) {
    RuleDiagnosis diagnosis = new HoldQueueDiagnoser(testCase).replayCase(testCase, actual);
    return IdOrder.findMatchingOrder(testCase, actual)
        .map(
            order ->
                new RuleDiagnosis(
                    diagnosis.rule() == Rule.H6 ? Rule.H6 : Rule.H2,
                    diagnosis.difference() + ". " + order.formatExplanation()))
        .orElse(diagnosis);
  }

  private RuleDiagnosis replayCase(ConformanceCase testCase, List<Loan> actual) {
    int mismatchIndex =
        RuleDiagnosis.findMismatchIndex(BatchResponse.computeLoans(testCase), actual);
    Optional<Loan> actualLoan = actual.stream().skip(mismatchIndex).findFirst();
    for (TimedCommand event : testCase.events()) {
      replay.advanceTo(event.time());
      var command = (Command.OfPerson) event.command();
      var key = new RequestKey(command.person(), command.model());
      if (command.verb() == Verb.CLAIM && replay.getState().getLoans().size() == mismatchIndex) {
        Assignment offer = replay.findOffer(key);
        if (offer != null
            || actualLoan.filter(loan -> isClaimedNowBy(loan, key.person())).isPresent()) {
          RuleDiagnosis diagnosis =
              offer == null
                  ? diagnoseExtraLoan(key, actualLoan.get())
                  : diagnoseMissingLoan(offer, actualLoan);
          return new RuleDiagnosis(
              diagnosis.rule(),
              ScenarioFormatter.formatLocation(testCase, replay.getEventCount())
                  + diagnosis.difference());
        }
      }
      replayEvent(event, key);
    }
    return new RuleDiagnosis(
        Rule.H5, "no claim corresponds to the loan " + formatLoan(actualLoan.orElseThrow()));
  }

  private void replayEvent(TimedCommand event, RequestKey key) {
    Verdict verdict = replay.addEvent(event).verdict();
    if (!verdict.accepted() || verdict.rule().compareTo(Rule.H7) >= 0) {
      uncommonEventRule = verdict.rule();
    } else if (event.command().verb() == Verb.REQUEST
        && replay.getState().getBorrowed().stream()
            .map(replay::toRequestKey)
            .anyMatch(key::equals)) {
      uncommonEventRule = Rule.H1;
    }
    maxQueueLength = Math.max(maxQueueLength, replay.getState().getQueue(key.model()).size());
  }

  private RuleDiagnosis diagnoseExtraLoan(RequestKey key, Loan loan) {
    String prefix = "it lent " + Names.formatName(loan.device()) + ", but ";
    if (replay.getState().getPosition(key.person(), key.model()) > 0) {
      Rule rule = replay.getState().getBorrowed().isEmpty() ? Rule.H3 : Rule.H5;
      return new RuleDiagnosis(
          selectRule(findLastExpiryRule().orElse(rule)),
          prefix + Names.formatName(key.person()) + " is still queued");
    }
    for (Effect.OfHold expiry : listExpiries().reversed()) {
      if (replay.getState().getLapsed().contains(key)
          && expiry.hold().person().equals(key.person())
          && expiry.rule() == Rule.H4) {
        Rule rule = expiry.time() == replay.getTime() ? Rule.H3 : Rule.H4;
        return new RuleDiagnosis(
            selectRule(rule), prefix + "the offer lapsed at " + expiry.time() / MINUTE);
      }
    }
    return new RuleDiagnosis(
        selectRule(Rule.H3), prefix + Names.formatName(key.person()) + " has no offer");
  }

  private RuleDiagnosis diagnoseMissingLoan(Assignment offer, Optional<Loan> actualLoan) {
    String device = Names.formatName(offer.device());
    long deadline = Objects.requireNonNull(offer.time());
    String prefix = "the offer of " + device + " is open until " + deadline / MINUTE + ", but ";
    if (actualLoan.isEmpty() || !actualLoan.get().person().equals(offer.person())) {
      Rule rule = deadline - replay.getTime() == MINUTE ? Rule.H3 : Rule.H2;
      return new RuleDiagnosis(
          selectRule(findLastExpiryRule().orElse(rule)),
          prefix + "its loan is not next in the response");
    }
    return isClaimedNowBy(actualLoan.get(), offer.person())
        ? new RuleDiagnosis(
            selectRule(Rule.H2),
            "it lent "
                + Names.formatName(actualLoan.get().device())
                + ", but the offer is of "
                + device)
        : new RuleDiagnosis(
            Rule.H5, prefix + "the response has the loan " + formatLoan(actualLoan.get()));
  }

  private Rule selectRule(Rule defaultRule) {
    if (uncommonEventRule != null) {
      return uncommonEventRule;
    }
    if (listExpiries().size() > 1) {
      return Rule.H6;
    }
    return NameKind.MODEL.listNames(replay.buildCase()).size() > 1 || maxQueueLength > 1
        ? Rule.H1
        : defaultRule;
  }

  /** Returns the lapses and automatic returns so far. */
  private List<Effect.OfHold> listExpiries() {
    var expiries = new ArrayList<Effect.OfHold>();
    for (Effect effect : replay.getEffects()) {
      if (effect instanceof Effect.OfHold change
          && (change.kind() == Effect.HoldKind.LAPSED
              || (change.kind() == Effect.HoldKind.RETURNED && change.rule() == Rule.H5))) {
        expiries.add(change);
      }
    }
    return expiries;
  }

  private Optional<Rule> findLastExpiryRule() {
    return listExpiries().reversed().stream().findFirst().map(Effect::rule);
  }

  private boolean isClaimedNowBy(Loan loan, String person) {
    return loan.person().equals(person) && loan.minute() == replay.getTime() / MINUTE;
  }

  private static String formatLoan(Loan loan) {
    return Names.formatName(loan.person())
        + " "
        + Names.formatName(loan.device())
        + " at "
        + loan.minute();
  }
}
