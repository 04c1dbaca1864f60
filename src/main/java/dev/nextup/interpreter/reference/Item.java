package dev.nextup.interpreter.reference;

import org.jspecify.annotations.Nullable;

/** A model, or one device of it. */
public record Item(String model, @Nullable String device) {
  /** Returns the device if there is one, and otherwise the model. */
  public String getName() {
    return device == null ? model : device;
  }
}
