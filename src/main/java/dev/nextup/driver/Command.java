package dev.nextup.driver;

import dev.nextup.holds.Device;
import dev.nextup.pool.WorkerPool;
import dev.nextup.rules.Priority;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An event after name resolution: a {@link Verb} and its operands, with canonical names. */
public sealed interface Command {
  Verb verb();

  /**
   * A command with a job operand.
   *
   * @param token the run that the command refers to, or null for the current run
   * @param priority 0 unless {@link Verb#takesPriority}
   */
  record OfJob(Verb verb, String job, @Nullable Integer token, int priority) implements Command {
    public OfJob(Verb verb, String job) {
      this(verb, job, null);
    }

    public OfJob(Verb verb, String job, @Nullable Integer token) {
      this(verb, job, token, Priority.DEFAULT);
    }

    int resolveToken(WorkerPool<String> pool) {
      return token == null ? pool.getToken(job) : token;
    }
  }

  /**
   * A command with person and model operands.
   *
   * @param device the device of that model that the scenario names, or null if it names the model
   * @param priority 0 unless {@link Verb#takesPriority}
   */
  record OfPerson(Verb verb, String person, String model, @Nullable String device, int priority)
      implements Command {
    public OfPerson(Verb verb, String person, String model) {
      this(verb, person, model, null);
    }

    public OfPerson(Verb verb, String person, String model, @Nullable String device) {
      this(verb, person, model, device, Priority.DEFAULT);
    }

    /** Returns the device if there is one, and otherwise the model. */
    public String getItem() {
      return device == null ? model : device;
    }
  }

  /** A command with a device operand. */
  record OfDevice(Verb verb, String device) implements Command {}

  /** Changes the number of workers. */
  record Resize(int workers) implements Command {
    @Override
    public Verb verb() {
      return Verb.RESIZE;
    }
  }

  /** Puts devices into service. */
  record Stock(List<Supply> supplies) implements Command {
    @Override
    public Verb verb() {
      return Verb.STOCK;
    }

    /** Returns the devices of all supplies, in id order. */
    public List<Device> getDevices() {
      var devices = new ArrayList<Device>();
      for (Supply supply : supplies) {
        for (String id : supply.devices()) {
          devices.add(new Device(id, supply.model()));
        }
      }
      devices.sort((left, right) -> Device.compareIds(left.id(), right.id()));
      return devices;
    }
  }

  /** The device ids of one model. An empty list only declares the model. */
  record Supply(String model, List<String> devices) {}
}
