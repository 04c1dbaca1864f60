package dev.nextup.interpreter.system;

import dev.nextup.driver.EventResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The response of a real system to one step.
 *
 * @param results one for each event, in the written order
 * @param confirmsEffects whether the engines' effects in the written order describe the system too
 * @param hadDiverged whether the system had diverged before this step
 * @param divergence the scenario's divergence, if this step revealed it
 */
public record SystemResponse(
    List<EventResult> results,
    boolean confirmsEffects,
    boolean hadDiverged,
    @Nullable Divergence divergence) {}
