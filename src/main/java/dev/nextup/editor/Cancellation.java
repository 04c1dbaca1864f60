package dev.nextup.editor;

import java.util.concurrent.CancellationException;

/** Cooperative cancellation: a caller interrupts the thread whose result it no longer needs. */
public final class Cancellation {
  private Cancellation() {}

  public static void throwIfCancelled() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
