package dev.nextup.gherkin;

import io.cucumber.messages.IdGenerator;

/** Replaces Gherkin's random UUIDs, which are slow to initialize and to generate. */
public final class SequentialIdGenerator implements IdGenerator {
  private int lastId;

  @Override
  public String newId() {
    return Integer.toString(++lastId);
  }
}
