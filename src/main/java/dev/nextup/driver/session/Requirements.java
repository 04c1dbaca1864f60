package dev.nextup.driver.session;

import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateField;
import dev.nextup.driver.protocol.OptionalSetting;
import dev.nextup.rules.Priority;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** The capabilities that a system needs for a command or a configuration. */
public final class Requirements {
  private Requirements() {}

  public static Set<Capability> listCapabilities(Command command) {
    var required = new LinkedHashSet<Capability>();
    if (!(command instanceof Command.Stock stock && stock.getDevices().isEmpty())) {
      required.add(command.verb());
    }
    if (command instanceof Command.OfJob ofJob && ofJob.token() != null) {
      required.add(Feature.TOKEN);
    }
    if (command instanceof Command.OfPerson ofPerson && ofPerson.device() != null) {
      required.add(Feature.DEVICE);
    }
    if ((command instanceof Command.OfJob ofJob && ofJob.priority() != Priority.DEFAULT)
        || (command instanceof Command.OfPerson request
            && request.priority() != Priority.DEFAULT)) {
      required.add(Feature.PRIORITY);
    }
    return required;
  }

  public static Set<Capability> listCapabilities(EngineConfig config) {
    var required = new LinkedHashSet<Capability>();
    OptionalSetting.listUsedSettings(config).forEach(setting -> required.add(setting.getFeature()));
    return required;
  }

  /** Returns the state fields of {@code engine}. */
  public static Set<StateField> listFields(EngineKind engine) {
    Set<StateField> fields = EnumSet.allOf(StateField.class);
    fields.removeIf(field -> field.getEngine() != engine);
    return fields;
  }
}
