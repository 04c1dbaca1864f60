package dev.nextup.holds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class HoldQueueTest {
  private static final Device PIXEL = new Device("dev1", "pixel");
  private static final Device IPAD = new Device("dev2", "ipad");

  private final HoldQueue<String> holds = new HoldQueue<>(Terms.DEFAULT, new HoldListener<>() {});

  @Test
  void queriesAndRejectedEventsDoNotChangeShelfOrder() {
    holds.getQueue("ipad");
    holds.getRequesters("ipad");
    holds.getPosition("ana", "ipad");
    holds.findOffer("ana", "ipad");
    holds.claim("ana", "ipad");
    holds.returnLoan("ana", "ipad");
    holds.withdraw("ana", "ipad");
    holds.stock(List.of(PIXEL, IPAD));

    assertThat(holds.getShelf()).containsExactly(PIXEL, IPAD);
  }

  @Test
  void outOfRangePolicyErrorsNameValueAndRange() {
    Terms terms = Terms.DEFAULT;

    assertThatThrownBy(() -> holds.request("ana", "ipad", -1))
        .hasMessage("priority must be from 0 to 1000000, not -1");
    assertThatThrownBy(() -> holds.request("ana", "ipad", 1_000_001))
        .hasMessageEndingWith("not 1000001");
    assertThat(holds.getQueue("ipad")).isEmpty();
    assertThatThrownBy(() -> terms.withRenewals(-1))
        .hasMessage("renewals must be from 0 to 1000000, not -1");
    assertThatThrownBy(() -> terms.withLoanLimit(0))
        .hasMessage("loanLimit must be from 1 to 1000000, not 0");
    assertThatThrownBy(() -> terms.withOfferLength("ipad", 0))
        .hasMessage("offerLength must be at least 1, not 0");
    assertThatThrownBy(() -> terms.withLoanLength("ipad", 0))
        .hasMessage("loanLength must be at least 1, not 0");
    assertThatThrownBy(() -> terms.withLoansDueAfter(Terms.UNTIL_RETURNED))
        .hasMessageContainingAll("loanLength", "1,000 years");
  }

  @Test
  void eachSetterChangesOnlyItsOwnComponents() {
    var hours = new OpeningHours(1, 2, true);
    var modelTerms =
        Map.of("ipad", new ModelTerms(5L, 6L, false), "mac", new ModelTerms(7L, 8L, true));
    var settings =
        new ArrayList<UnaryOperator<Terms>>(
            List.of(
                terms -> terms.withOfferLength(1),
                terms -> terms.withLoansDueAfter(2),
                terms -> terms.withHours(hours),
                Terms::withOneLoanEach,
                terms -> terms.withRenewals(3),
                terms -> terms.withLoanLimit(4),
                terms -> terms.withOfferLength("ipad", 5),
                terms -> terms.withLoansDueAfter("ipad", 6),
                terms -> terms.withOfferLength("mac", 7),
                terms -> terms.withLoanLength("mac", 8)));
    for (int rotation = 0; rotation < settings.size(); rotation++) {
      Collections.rotate(settings, 1);
      Terms actual = Terms.DEFAULT;
      for (UnaryOperator<Terms> setting : settings) {
        actual = setting.apply(actual);
      }
      assertThat(actual).isEqualTo(new Terms(1, 2, hours, true, 3, false, 4, modelTerms));
    }
  }

  @Test
  void loanLengthReplacesDueTime() {
    assertThat(Terms.DEFAULT.withLoansDueAfter(1).withLoanLength(Terms.DEFAULT.loanLength()))
        .isEqualTo(Terms.DEFAULT);
  }

  @Test
  void ruleCallbacksDelegateToOverloadsWithoutRule() {
    var received = new ArrayList<String>();
    var listener =
        new HoldListener<String>() {
          @Override
          public void offered(Hold<String> offer) {
            received.add("offered");
          }

          @Override
          public void lent(Hold<String> loan) {
            received.add("lent");
          }
        };
    var queue = new HoldQueue<>(Terms.DEFAULT, listener);
    queue.stock(List.of(PIXEL));
    queue.request("ana", "pixel");
    queue.claim("ana", "pixel");

    assertThat(received).containsExactly("offered", "lent");
  }

  @Test
  void invalidArgumentErrorsNameTheValue() {
    holds.stock(List.of(PIXEL));
    holds.advanceTo(5);

    assertThatThrownBy(() -> holds.advanceTo(4))
        .hasMessage("time (4 ms) must be >= the current time (5 ms)");
    assertThatThrownBy(() -> holds.stock(List.of(PIXEL)))
        .hasMessage("duplicate device id \"dev1\"");
    assertThatThrownBy(() -> holds.retire("dev9")).hasMessage("unknown device id \"dev9\"");
    holds.retire("dev1");
    assertThatThrownBy(() -> holds.stock(List.of(new Device("dev1", "ipad"))))
        .hasMessage("device \"dev1\" has model \"pixel\", not \"ipad\"");
    assertThatThrownBy(() -> new OpeningHours(7, 7, false))
        .hasMessage("opens (7 ms) and closes (7 ms) must be distinct times of day");
  }
}
