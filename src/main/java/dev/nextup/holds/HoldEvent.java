package dev.nextup.holds;

import static dev.nextup.rules.Millis.MINUTE;

import dev.nextup.rules.Limit;
import dev.nextup.rules.Preconditions;
import dev.nextup.rules.Verdict;

/**
 * One input to {@link Lending#loans}. Names are taken exactly as given.
 *
 * @param kind {@code request}, {@code claim}, {@code return} or {@code withdraw}
 * @param minute the event's time in minutes, from 0
 */
public record HoldEvent(String kind, long minute, String person, String model) {
  /**
   * Advances the clock of {@code queue} to {@code minute}, and applies this event.
   *
   * @throws IllegalArgumentException if {@code kind} is unknown or {@code minute} is out of range
   */
  public Verdict applyTo(HoldQueue<String> queue) {
    if (minute > Limit.TIME.getMax() / MINUTE) {
      throw new IllegalArgumentException(Limit.TIME.formatError("minute " + minute));
    }
    Preconditions.requireAtLeast("minute", minute, 0);
    queue.advanceTo(minute * MINUTE);
    return switch (kind) {
      case "request" -> queue.request(person, model);
      case "claim" -> queue.claim(person, model);
      case "return" -> queue.returnLoan(person, model);
      case "withdraw" -> queue.withdraw(person, model);
      default ->
          throw new IllegalArgumentException(
              "unknown kind \"" + kind + "\"; expected request, claim, return or withdraw");
    };
  }
}
