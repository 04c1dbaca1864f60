package dev.nextup.protocol;

import dev.nextup.driver.Command;
import dev.nextup.driver.Verb;
import dev.nextup.model.EngineDriver;
import dev.nextup.model.EngineResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An event of a case: a command and its time in milliseconds.
 *
 * @param lane its 1-based lane in a race, or 0. Adjacent events with lanes and equal times race.
 */
public record TimedCommand(long time, Command command, int lane) {
  private static final Command NO_OPERATION = new Command.Stock(List.of());

  public TimedCommand(long time, Command command) {
    this(time, command, 0);
  }

  /** Returns an event that only advances the clock. */
  public static TimedCommand ofWait(long time) {
    return new TimedCommand(time, NO_OPERATION);
  }

  public boolean isWait() {
    return command.equals(NO_OPERATION);
  }

  public TimedCommand withTime(long newTime) {
    return new TimedCommand(newTime, command, lane);
  }

  public TimedCommand withCommand(Command newCommand) {
    return new TimedCommand(time, newCommand, lane);
  }

  public TimedCommand withLane(int newLane) {
    return new TimedCommand(time, command, newLane);
  }

  /** Returns the explicit token, or -1 if there is none. */
  public int getToken() {
    return command instanceof Command.OfJob ofJob && ofJob.token() != null ? ofJob.token() : -1;
  }

  /** Returns this event with {@code token} if its verb takes one, and otherwise unchanged. */
  public TimedCommand withToken(@Nullable Integer token) {
    return command instanceof Command.OfJob ofJob
            && ofJob.verb().getOperands() == Verb.Operands.JOB_AND_TOKEN
        ? withCommand(new Command.OfJob(ofJob.verb(), ofJob.job(), token))
        : this;
  }

  public int getPriority() {
    if (command instanceof Command.OfJob ofJob) {
      return ofJob.priority();
    }
    return command instanceof Command.OfPerson ofPerson ? ofPerson.priority() : 0;
  }

  /** Returns this event with {@code priority} if its verb takes one, and otherwise unchanged. */
  public TimedCommand withPriority(int priority) {
    if (command instanceof Command.OfJob ofJob && ofJob.verb().takesPriority()) {
      return withCommand(new Command.OfJob(ofJob.verb(), ofJob.job(), null, priority));
    }
    return command instanceof Command.OfPerson ofPerson && ofPerson.verb().takesPriority()
        ? withCommand(
            new Command.OfPerson(
                ofPerson.verb(), ofPerson.person(), ofPerson.model(), null, priority))
        : this;
  }

  /** Advances {@code model} to this event's time, and applies its command. */
  public EngineResult applyTo(EngineDriver model) {
    model.advanceTo(time);
    return model.apply(command);
  }
}
