package dev.nextup.report.timeline;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.nextup.driver.Command;
import dev.nextup.driver.EngineKind;
import dev.nextup.holds.Hold;
import dev.nextup.holds.HoldQueue;
import dev.nextup.interpreter.resolver.ScenarioContext;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineResult;
import dev.nextup.report.EffectFormatter;
import dev.nextup.report.RuleTitles;
import dev.nextup.report.timeline.LaneGroup.Kind;
import dev.nextup.rules.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts effects to marks: each effect kind starts or ends a bar. Evaluates no rules. */
final class MarkBuilder {
  private record ModelLanes(LaneGroup devices, LaneGroup queue) {}

  /** Identifies an open bar. */
  private record BarKey(LaneGroup group, String lane, boolean isRetirement) {}

  private final EffectFormatter formatter;
  private final LaneGroup workers = new LaneGroup(Kind.WORKERS, "Workers");
  private final LaneGroup jobs = new LaneGroup(Kind.QUEUE, "Jobs that wait or are refused");
  private final LaneGroup annotations = new LaneGroup(Kind.ANNOTATIONS, "");
  private final Map<String, ModelLanes> models = new LinkedHashMap<>();
  private final Map<String, ModelLanes> modelsByDevice = new HashMap<>();
  private final Map<BarKey, Mark> openBars = new HashMap<>();

  MarkBuilder(ScenarioContext context, EffectFormatter formatter) {
    this.formatter = formatter;
    if (context.engines().contains(EngineKind.POOL)) {
      workers.addWorkers(context.config().workers());
    }
  }

  /** Returns the groups in display order. */
  List<LaneGroup> getLaneGroups() {
    var groups = new ArrayList<>(List.of(workers, jobs));
    models.values().forEach(model -> groups.addAll(List.of(model.devices, model.queue)));
    groups.add(annotations);
    return groups;
  }

  void addAnnotation(
      String lane, MarkStyle style, TimelinePosition position, int line, String text) {
    annotations.addMark(
        lane, new Mark(style, "", position, line, formatTooltip(line, position, text)));
  }

  void addEvent(EngineResult result, TimelinePosition position, int line) {
    if (result.accepted()) {
      result.effects().forEach(effect -> addEffect(effect, position, line));
      return;
    }
    String text =
        formatter.printer().printCommand(result.command())
            + " is "
            + formatter.formatRejection(result, position.time());
    var rejection =
        new Mark(
            MarkStyle.REJECTION,
            "",
            position,
            line,
            formatTooltip(line, position, text) + formatRuleLine(result.verdict().rule()));
    switch (result.command()) {
      case Command.OfJob command -> jobs.addMark(command.job(), rejection);
      case Command.OfPerson command ->
          getModelLanes(command.model()).queue.addMark(command.person(), rejection);
      case Command.OfDevice command ->
          requireNonNull(modelsByDevice.get(command.device()))
              .devices
              .addMark(command.device(), rejection);
      case Command.Stock stock -> {}
      case Command.Resize resize -> {}
    }
  }

  void addEffect(Effect effect, TimelinePosition position, int line) {
    var handler = new EffectHandler(effect, position, line);
    switch (effect) {
      case Effect.OfPool resize ->
          annotations.addMark("workers", handler.createMark(MarkStyle.RESIZED));
      case Effect.OfRun run -> handler.applyRunEffect(run);
      case Effect.OfWaitingJob waiting -> handler.applyWaitingJobEffect(waiting);
      case Effect.OfRequest request -> handler.applyRequestEffect(request);
      case Effect.OfHold change -> handler.applyHoldEffect(change);
      case Effect.OfDevice change -> handler.applyDeviceEffect(change);
    }
  }

  private ModelLanes getModelLanes(String name) {
    return models.computeIfAbsent(
        name,
        key ->
            new ModelLanes(
                new LaneGroup(Kind.DEVICES, "Stock of " + name),
                new LaneGroup(Kind.QUEUE, "Queue for " + name)));
  }

  private String formatTooltip(int line, TimelinePosition position, String text) {
    String time = position.time() == 0 ? "" : ", at " + formatter.formatTime(position.time());
    return "Line " + line + time + ": " + text;
  }

  private static String formatRuleLine(Rule rule) {
    return "\n" + rule + " " + RuleTitles.getTitle(rule);
  }

  /** Applies one effect to the lanes. */
  private final class EffectHandler {
    private final Effect effect;
    private final TimelinePosition position;
    private final int line;

    EffectHandler(Effect effect, TimelinePosition position, int line) {
      this.effect = effect;
      this.position = position;
      this.line = line;
    }

    void applyRunEffect(Effect.OfRun run) {
      var key = new BarKey(workers, run.job(), false);
      switch (run.kind()) {
        case STARTED -> {
          endBar(new BarKey(jobs, run.job(), false), null);
          startBar(key, MarkStyle.RUN);
        }
        case COMPLETED -> endBar(key, null);
        case FAILED, RETRIED -> endBar(key, MarkStyle.RUN_FAILED);
        case CANCELLED -> endBar(key, MarkStyle.CANCELLED);
      }
    }

    void applyWaitingJobEffect(Effect.OfWaitingJob waiting) {
      var key = new BarKey(jobs, waiting.job(), false);
      switch (waiting.kind()) {
        case WAITS -> startBar(key, MarkStyle.WAIT);
        case CANCELLED -> endBar(key, MarkStyle.CANCELLED);
      }
    }

    void applyRequestEffect(Effect.OfRequest request) {
      var key = new BarKey(getModelLanes(request.model()).queue, request.person(), false);
      switch (request.kind()) {
        case QUEUED -> startBar(key, MarkStyle.WAIT);
        case SUSPENDED -> key.group.addMark(key.lane, createMark(MarkStyle.SUSPENDED));
        case RESUMED -> key.group.addMark(key.lane, createMark(MarkStyle.RESUMED));
        case WITHDREW -> endBar(key, MarkStyle.CANCELLED);
      }
    }

    void applyHoldEffect(Effect.OfHold change) {
      Hold<String> hold = change.hold();
      ModelLanes model = getModelLanes(hold.device().model());
      var key = new BarKey(model.devices, hold.device().id(), false);
      switch (change.kind()) {
        case OFFERED -> {
          endBar(new BarKey(model.queue, hold.person(), false), null);
          startBar(key, MarkStyle.OFFER).deadline = hold.until();
        }
        case OVERDUE -> {
          key.group.addMark(key.lane, createMark(MarkStyle.OVERDUE));
          requireNonNull(openBars.get(key)).deadline = HoldQueue.NEVER;
        }
        case LENT, RENEWED -> {
          endBar(key, change.kind() == Effect.HoldKind.RENEWED ? MarkStyle.RENEWED : null);
          startBar(key, MarkStyle.LOAN).deadline = hold.until();
        }
        case LAPSED -> endBar(key, MarkStyle.LAPSE);
        case DECLINED, TAKEN_BACK -> endBar(key, MarkStyle.CANCELLED);
        case RETURNED -> endBar(key, null);
      }
    }

    void applyDeviceEffect(Effect.OfDevice change) {
      ModelLanes model = getModelLanes(change.device().model());
      var key = new BarKey(model.devices, change.device().id(), true);
      switch (change.kind()) {
        case RETIRED -> startBar(key, MarkStyle.RETIRED);
        case STOCKED -> {
          endBar(key, null);
          stockDevice(model, change.device().id());
        }
        case SHELVED -> {}
      }
    }

    private void stockDevice(ModelLanes model, String device) {
      if (modelsByDevice.put(device, model) == null) {
        model.devices.addDevice(device);
      }
      if (effect.rule() == Rule.H9 && model.devices.hasLane(device)) {
        model.devices.addMark(device, createMark(MarkStyle.STOCKED));
      }
    }

    private Mark startBar(BarKey key, MarkStyle style) {
      Mark bar = key.group.addMark(key.lane, createMark(style));
      openBars.put(key, bar);
      return bar;
    }

    private void endBar(BarKey key, @Nullable MarkStyle markerStyle) {
      Mark bar = openBars.remove(key);
      if (bar != null) {
        bar.end = new Mark.End(position, line, formatEffectTooltip(), markerStyle);
      }
    }

    Mark createMark(MarkStyle style) {
      String subject =
          effect.findSymbol(effect.rule().isPoolRule() ? SymbolKind.JOB : SymbolKind.PERSON);
      return new Mark(
          style, requireNonNullElse(subject, ""), position, line, formatEffectTooltip());
    }

    private String formatEffectTooltip() {
      return formatTooltip(line, position, formatter.formatEffect(effect))
          + formatRuleLine(effect.rule());
    }
  }
}
