package dev.nextup.teamglue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.cucumber.Nextup;
import io.cucumber.java.en.Given;

/** User-defined step definitions. The first two also match nextup's grammar. */
public final class TeamGlue {
  @Given("I have {int} cukes")
  public void assertCukeCount(int count) {
    assertThat(count).isEqualTo(5);
  }

  @Given("^there are (\\d+) cucumbers$")
  public void assertCucumberCount(int count) {
    assertThat(count).isEqualTo(3);
  }

  @Given("ticket {int} is filed")
  public void fileTicket(int number) {
    Nextup.run("submit t" + number);
  }

  @Given("the team sees {int} in the backlog")
  public void assertBacklogSize(int count) {
    assertThat(Nextup.getState().getWaiting()).hasSize(count);
  }
}
