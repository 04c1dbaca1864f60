package example;

import dev.nextup.cucumber.Nextup;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;

/** User-defined step definitions, which run nextup's statements and read its state. */
public class DashboardSteps {
  @When("pull request {int} is opened")
  public void openPullRequest(int number) {
    Nextup.run("submit pr-" + number);
  }

  @Then("the dashboard shows {int} queued build(s)")
  public void assertQueuedCount(int expected) {
    int actual = Nextup.getState().getWaiting().size();
    if (actual != expected) {
      throw new AssertionError("expected " + expected + " queued builds, got " + actual);
    }
  }
}
