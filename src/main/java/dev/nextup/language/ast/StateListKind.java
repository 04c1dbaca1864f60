package dev.nextup.language.ast;

import dev.nextup.driver.EngineKind;
import dev.nextup.driver.StateField;
import java.util.List;

/** The lists that {@code show} prints, and the columns of each as a Gherkin table. */
public enum StateListKind {
  ACTIVE(StateField.ACTIVE, "job", "token"),
  WAITING(StateField.WAITING, "job"),
  QUEUE(StateField.QUEUES, "person"),
  OFFERS(StateField.OFFERS, "person", "device", "until"),
  SHELF(StateField.SHELF, "device"),
  LOANS(StateField.LOANS, "person", "device", "at");

  private final StateField field;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
  private final List<String> columns;

  StateListKind(StateField field, String... columns) {
    this.field = field;
    this.columns = List.of(columns);
  }

  public StateField getField() {
    return field;
  }

  public List<String> getColumns() {
    return columns;
  }

  public boolean isOrdered() {
    return this != OFFERS && this != SHELF;
  }

  public EngineKind getEngine() {
    return this == ACTIVE || this == WAITING ? EngineKind.POOL : EngineKind.HOLDS;
  }
}
