package dev.nextup.benchmark.peer;

import dev.nextup.holds.Device;
import dev.nextup.holds.HoldListener;
import dev.nextup.holds.HoldQueue;
import dev.nextup.holds.Terms;
import dev.nextup.pool.PoolListener;
import dev.nextup.pool.WorkerPool;
import dev.nextup.rules.Millis;
import dev.nextup.rules.Verdict;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.List;

/** Conventional Cucumber step definitions for the benchmark's statements, on the same engines. */
public final class HandWrittenSteps {
  private final HoldQueue<String> holds = new HoldQueue<>(Terms.DEFAULT, new HoldListener<>() {});
  private WorkerPool<String> pool;
  private Verdict lastVerdict;

  @Given("a pool with {int} workers and {int} waiting places")
  public void createPool(int workers, int queueLimit) {
    pool = new WorkerPool<>(workers, queueLimit, new PoolListener<>() {});
  }

  @When("job {word} is submitted")
  public void submitJob(String job) {
    lastVerdict = pool.submit(job);
  }

  @When("job {word} completes with token {int}")
  public void completeJob(String job, int token) {
    lastVerdict = pool.complete(job, token);
  }

  @When("job {word} is cancelled")
  public void cancelJob(String job) {
    lastVerdict = pool.cancel(job);
  }

  @Then("the running jobs are {}")
  public void assertRunningJobs(String jobs) {
    assertTrue(String.join(", ", pool.getRunning()).equals(jobs));
  }

  @Then("job {word} is waiting")
  public void assertWaiting(String job) {
    assertTrue(pool.isWaiting(job));
  }

  @Given("{word} is stocked as a {word}")
  public void stockDevice(String device, String model) {
    holds.stock(List.of(new Device(device, model)));
  }

  @When("{word} requests a {word} at {int}")
  public void requestModel(String person, String model, int minute) {
    holds.advanceTo(minute * Millis.MINUTE);
    lastVerdict = holds.request(person, model);
  }

  @When("{word} claims a {word} at {int}")
  public void claimOffer(String person, String model, int minute) {
    holds.advanceTo(minute * Millis.MINUTE);
    lastVerdict = holds.claim(person, model);
  }

  @Then("{word} is borrowing {word}")
  public void assertBorrowing(String person, String device) {
    assertTrue(holds.isBorrowing(person, device));
  }

  @Then("the {word} queue is {}")
  public void assertQueue(String model, String people) {
    assertTrue(String.join(", ", holds.getQueue(model)).equals(people));
  }

  @Then("it is accepted")
  public void assertAccepted() {
    assertTrue(lastVerdict.accepted());
  }

  @Then("it is rejected because {word}")
  public void assertRejected(String reason) {
    assertTrue(reason.equals(lastVerdict.reason()));
  }

  private static void assertTrue(boolean condition) {
    if (!condition) {
      throw new AssertionError("expected the step's condition to be true");
    }
  }
}
