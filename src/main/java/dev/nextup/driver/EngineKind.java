package dev.nextup.driver;

/** The two engines of a scenario. */
public enum EngineKind {
  POOL("worker pool"),
  HOLDS("hold queue");

  private final String displayName;

  EngineKind(String displayName) {
    this.displayName = displayName;
  }

  public String getDisplayName() {
    return displayName;
  }
}
