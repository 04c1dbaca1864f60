package dev.nextup.benchmark.sentences;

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

/** Conventional Cucumber step definitions for the free sentences, on the same engines. */
public final class SentenceSteps {
  private static final String DEVICE = "pixel-1";

  private final HoldQueue<String> holds = new HoldQueue<>(Terms.DEFAULT, new HoldListener<>() {});
  private WorkerPool<String> pool;
  private Verdict lastVerdict;
  private String model;
  private String lastSubject;

  @Given("the CI system has {int} runners and room for {int} waiting jobs")
  public void createPool(int workers, int queueLimit) {
    pool = new WorkerPool<>(workers, queueLimit, new PoolListener<>() {});
  }

  @When("I submit build {word}")
  public void submitJob(String job) {
    lastSubject = job;
    lastVerdict = pool.submit(job);
  }

  @When("build {word} finishes")
  public void completeJob(String job) {
    lastVerdict = pool.complete(job, pool.getToken(job));
  }

  @When("I cancel build {word}")
  public void cancelJob(String job) {
    lastVerdict = pool.cancel(job);
  }

  @Then("it should be waiting")
  public void assertWaiting() {
    assertTrue(pool.isWaiting(lastSubject));
  }

  @Then("build {word} should be running")
  public void assertRunning(String job) {
    assertTrue(pool.getToken(job) != WorkerPool.NO_TOKEN);
  }

  @Then("the completion should be rejected because it is not running")
  public void assertRejectedAsNotRunning() {
    assertTrue("not-running".equals(lastVerdict.reason()));
  }

  @Given("the lab has one {}")
  public void stockDevice(String model) {
    this.model = model;
    holds.stock(List.of(new Device(DEVICE, model)));
  }

  @Given("{word} has been offered the device")
  public void arrangeOffer(String person) {
    holds.request(person, model);
    assertTrue(holds.findOffer(person, model) != null);
  }

  @When("{word} asks for a {}")
  public void requestModel(String person, String requestedModel) {
    lastSubject = person;
    lastVerdict = holds.request(person, requestedModel);
  }

  @When("{int} minutes later {word} tries to claim it")
  public void claimOfferAfterDelay(int minutes, String person) {
    holds.advanceTo(minutes * Millis.MINUTE);
    claimOffer(person);
  }

  @When("{word} picks it up")
  public void claimOffer(String person) {
    lastVerdict = holds.claim(person, model);
  }

  @Then("he should be first in line")
  public void assertFirstInQueue() {
    assertTrue(holds.getPosition(lastSubject, model) == 1);
  }

  @Then("{word} should be second in line")
  public void assertSecondInQueue(String person) {
    assertTrue(holds.getPosition(person, model) == 2);
  }

  @Then("his claim should be rejected")
  public void assertRejected() {
    assertTrue(!lastVerdict.accepted());
  }

  @Then("the device should be on loan to {word}")
  public void assertBorrowing(String person) {
    assertTrue(holds.isBorrowing(person, DEVICE));
  }

  private static void assertTrue(boolean condition) {
    if (!condition) {
      throw new AssertionError("expected the step's condition to be true");
    }
  }
}
