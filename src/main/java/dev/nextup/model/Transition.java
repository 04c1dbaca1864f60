package dev.nextup.model;

import dev.nextup.driver.Command;
import java.util.List;

/** A step that changes the state. Transitions are logged, so that history can be replayed. */
public sealed interface Transition {
  int line();

  /** The time that the clock moves to before any command is executed. */
  long time();

  record Wait(int line, long time) implements Transition {}

  record Single(int line, long time, Command command) implements Transition {}

  record Race(int line, long time, List<List<Command>> lanes) implements Transition {}
}
