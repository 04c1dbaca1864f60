package dev.nextup.holds;

import static dev.nextup.holds.Lending.loans;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LendingTest {
  private static final List<Device> STOCK = List.of(new Device("dev1", "pixel"));

  @Test
  void namesAreCaseSensitiveAndNotResolved() {
    var events =
        List.of(
            new HoldEvent("request", 0, "ana", "pixel"),
            new HoldEvent("claim", 10, "Ana", "pixel"),
            new HoldEvent("claim", 20, "ana", "Pixel"),
            new HoldEvent("claim", 25, "ana", "dev1"),
            new HoldEvent("claim", 30, "ana", "pixel"));

    assertThat(loans(STOCK, events)).containsExactly(new Loan("ana", "dev1", 30));
  }

  @ParameterizedTest
  @CsvSource({
    "borrow, 9, unknown kind",
    "claim, 4, must be >= the current time",
    "claim, -9223372036854775808, minute must be at least 0",
    "claim, 9223372036854775807, years"
  })
  void errorIdentifiesInvalidEvent(String kind, long minute, String expectedMessage) {
    var events =
        List.of(
            new HoldEvent("request", 5, "ana", "pixel"),
            new HoldEvent(kind, minute, "ben", "pixel"));

    assertThatThrownBy(() -> loans(STOCK, events))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("event 2", "ben", expectedMessage);
  }

  @Test
  void rejectsDuplicateDeviceIdAndOutOfRangeTerms() {
    var duplicates = List.of(new Device("dev1", "pixel"), new Device("dev1", "ipad"));

    assertThatThrownBy(() -> loans(duplicates, List.of()))
        .hasMessage("duplicate device id \"dev1\"");
    assertThatThrownBy(() -> Terms.DEFAULT.withOfferLength(0))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("offerLength must be at least 1, not 0");
    assertThatThrownBy(() -> Terms.DEFAULT.withLoanLength(Long.MAX_VALUE - 1))
        .hasMessageContaining("1,000 years");
  }
}
