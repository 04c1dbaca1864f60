package dev.nextup.driver;

import java.util.Locale;

/** A part of a {@link StateView}. */
public enum StateField implements Capability {
  ACTIVE,
  WAITING,
  ENDED,
  QUEUES,
  OFFERS,
  SHELF,
  RETIRED,
  BORROWED,
  LOANS,
  LAPSED,
  SUSPENDED;

  public EngineKind getEngine() {
    return this == ACTIVE || this == WAITING || this == ENDED ? EngineKind.POOL : EngineKind.HOLDS;
  }

  @Override
  public String getProtocolName() {
    return name().toLowerCase(Locale.ROOT);
  }
}
