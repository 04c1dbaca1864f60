package dev.nextup.interpreter.resolver;

import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.TimeStyle;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The properties of a scenario that its reports depend on.
 *
 * @param engines the engines that its settings and events refer to
 * @param timeStyle the format of times in its output
 * @param hoursStyle the format of its opening hours, if it sets any
 */
public record ScenarioContext(
    EngineConfig config,
    Set<EngineKind> engines,
    TimeStyle timeStyle,
    @Nullable TimeStyle hoursStyle) {
  /** Returns the effective settings of the engines in use. */
  public List<Setting> listSettings() {
    return engines.stream()
        .flatMap(engine -> Setting.listSettings(config, engine, hoursStyle).stream())
        .toList();
  }
}
