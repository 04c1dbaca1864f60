package dev.nextup.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.nextup.driver.Command;
import dev.nextup.driver.EventResult;
import dev.nextup.holds.HoldQueue;
import dev.nextup.interpreter.StepResult;
import dev.nextup.interpreter.history.HistoryEntry;
import dev.nextup.interpreter.system.SystemResponse;
import dev.nextup.io.JsonOutput;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.ast.Step;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.printer.Printer;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineResult;
import dev.nextup.rules.Rule;
import dev.nextup.rules.Verdict;
import dev.nextup.text.TerminalWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a trace as JSON Lines: one object for each line of input. */
public final class JsonTrace {
  /** Writes the fields that are specific to one kind of object. */
  @FunctionalInterface
  public interface FieldWriter {
    void writeFields(JsonGenerator json) throws IOException;
  }

  private final JsonGenerator json;

  public JsonTrace(TerminalWriter out) {
    json = JsonOutput.createGenerator(out.getWriter());
  }

  public void writeObject(int line, String kind, FieldWriter fieldWriter) {
    try {
      json.writeStartObject();
      json.writeNumberField("line", line);
      json.writeStringField("kind", kind);
      fieldWriter.writeFields(json);
      json.writeEndObject();
      if (json.getOutputContext().inRoot()) {
        json.writeRaw('\n');
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void flush() {
    try {
      json.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void writeTitle(SourceRange range, String title) {
    writeObject(
        range.line(),
        "scenario",
        out -> {
          out.writeStringField("file", range.file());
          out.writeStringField("title", title);
        });
  }

  /** Writes a sentence, with the objects that {@code statementWrites} write inside it. */
  public void writeSentence(StepResult.Expanded sentence, List<Runnable> statementWrites) {
    writeObject(
        sentence.line(),
        "sentence",
        out -> {
          out.writeStringField("text", sentence.text());
          if (!statementWrites.isEmpty()) {
            out.writeArrayFieldStart("statements");
            statementWrites.forEach(Runnable::run);
            out.writeEndArray();
          }
        });
  }

  public void writeDiagnostic(Diagnostic diagnostic) {
    writeObject(
        diagnostic.range().line(),
        "error",
        out -> {
          out.writeStringField("error", diagnostic.message());
          out.writeStringField("hint", diagnostic.hint());
          out.writeStringField("file", diagnostic.range().file());
          out.writeNumberField("column", diagnostic.range().getColumn());
        });
  }

  public void writeStep(Step step, StepResult result, TimeStyle timeStyle) {
    switch (result) {
      case StepResult.Expanded expanded -> writeSentence(expanded, List.of());
      case StepResult.Executed executed ->
          writeAction(step, result, "event", timeStyle, out -> writeEvent(executed));
      case StepResult.Waited waited ->
          writeAction(step, result, "wait", timeStyle, out -> writeWait(waited));
      case StepResult.Raced race ->
          writeAction(step, result, "race", timeStyle, out -> writeRace(race));
      case StepResult.Unsupported unsupported ->
          writeStatement(
              step, result, "unsupported", out -> writeStrings("missing", unsupported.missing()));
      case StepResult.SystemFailed failure ->
          writeStatement(
              step,
              result,
              "system-error",
              out -> writeSystemFailure(failure, createFormatter(timeStyle)));
      case StepResult.Skipped skipped -> writeStatement(step, result, "skipped", out -> {});
      case StepResult.Configured configured -> writeStatement(step, result, "setting", out -> {});
      case StepResult.Passed passed ->
          writeStatement(step, result, "expectation", out -> out.writeBooleanField("passed", true));
      case StepResult.Failed failed ->
          writeStatement(
              step, result, "expectation", out -> writeFailure(failed, createFormatter(timeStyle)));
      case StepResult.Shown shown ->
          writeStatement(
              step,
              result,
              "show",
              out -> writeOutcomes(shown.outcomes(), createFormatter(timeStyle)));
      case StepResult.Explained explained ->
          writeStatement(
              step,
              result,
              "why",
              out -> writeHistory(explained.history(), createFormatter(timeStyle)));
      case StepResult.Invalid invalid -> writeDiagnostic(invalid.diagnostic());
    }
  }

  private static EffectFormatter createFormatter(TimeStyle timeStyle) {
    return new EffectFormatter(timeStyle, StatementForm.SHORT);
  }

  private void writeStatement(Step step, StepResult result, String kind, FieldWriter fieldWriter) {
    writeObject(
        result.line(),
        kind,
        out -> {
          JsonOutput.writeMinutes(out, "at", result.time());
          out.writeStringField("statement", Printer.SHORT.printStatement(step.statement()));
          fieldWriter.writeFields(out);
        });
  }

  /** With a real system, its results are at the top level and the engines' under "model". */
  private void writeAction(
      Step step, StepResult result, String kind, TimeStyle timeStyle, FieldWriter engineWriter) {
    SystemResponse system = result.system();
    if (system == null) {
      writeStatement(step, result, kind, engineWriter);
      return;
    }
    writeStatement(
        step,
        result,
        kind,
        out -> {
          writeSystemResults(result, system.results());
          writeDetails(
              SystemExplainer.explainDivergence(system.divergence(), createFormatter(timeStyle)));
          out.writeObjectFieldStart("model");
          engineWriter.writeFields(out);
          out.writeEndObject();
        });
  }

  private void writeSystemResults(StepResult stepResult, List<EventResult> results)
      throws IOException {
    if (!(stepResult instanceof StepResult.Raced)) {
      writeSystemResult(results.isEmpty() ? EventResult.ACCEPTED : results.getFirst());
      return;
    }
    json.writeArrayFieldStart("events");
    for (int i = 0; i < results.size(); i++) {
      json.writeStartObject();
      json.writeStringField(
          "statement", Printer.SHORT.printCommand(stepResult.results().get(i).command()));
      writeSystemResult(results.get(i));
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void writeSystemResult(EventResult result) throws IOException {
    json.writeBooleanField("accepted", result.accepted());
    writeOptionalField("reason", result.reason());
  }

  private void writeSystemFailure(StepResult.SystemFailed failure, EffectFormatter formatter)
      throws IOException {
    json.writeStringField("error", SystemExplainer.formatProblem(failure));
    writeStrings("details", failure.error().getDetails());
    writeDetails(SystemExplainer.explainDivergence(failure.divergence(), formatter));
  }

  private void writeWait(StepResult.Waited waited) throws IOException {
    json.writeBooleanField("accepted", true);
    json.writeStringField("rule", Rule.H6.name());
    writeEffects(waited.dueEffects(), List.of());
  }

  private void writeEvent(StepResult.Executed executed) throws IOException {
    writeVerdict(executed.result().verdict());
    writeEffects(executed.dueEffects(), executed.result().effects());
    if (executed.lacksStock()) {
      json.writeStringField(
          "hint", EffectFormatter.formatStockHint((Command.OfPerson) executed.result().command()));
    }
  }

  private void writeVerdict(Verdict verdict) throws IOException {
    json.writeBooleanField("accepted", verdict.accepted());
    json.writeStringField("rule", verdict.rule().name());
    writeOptionalField("reason", verdict.reason());
  }

  private void writeEffects(List<Effect> dueEffects, List<Effect> commandEffects)
      throws IOException {
    json.writeArrayFieldStart("effects");
    for (List<Effect> effects : List.of(dueEffects, commandEffects)) {
      for (Effect effect : effects) {
        json.writeStartObject();
        writeEffectFields(effect);
        json.writeEndObject();
      }
    }
    json.writeEndArray();
  }

  private void writeEffectFields(Effect effect) throws IOException {
    json.writeStringField("kind", effect.kind().getJsonName());
    JsonOutput.writeMinutes(json, "at", effect.time());
    json.writeStringField("rule", effect.rule().name());
    for (SymbolKind kind : SymbolKind.CONCRETE) {
      writeOptionalField(kind.getNoun(), effect.findSymbol(kind));
    }
    switch (effect) {
      case Effect.OfRun run -> json.writeNumberField("token", run.token());
      case Effect.OfWaitingJob waiting -> writePosition(waiting.position());
      case Effect.OfRequest request -> writePosition(request.position());
      case Effect.OfHold change -> {
        if (change.kind().setsDeadline() && change.hold().until() != HoldQueue.NEVER) {
          JsonOutput.writeMinutes(json, "until", change.hold().until());
        }
      }
      case Effect.OfPool resize -> json.writeNumberField("workers", resize.workers());
      case Effect.OfDevice deviceEffect -> {}
    }
  }

  private void writePosition(int position) throws IOException {
    if (position > 0) {
      json.writeNumberField("place", position);
    }
  }

  private void writeRace(StepResult.Raced race) throws IOException {
    json.writeNumberField("orders", race.orderCount());
    json.writeNumberField("outcomes", race.outcomeCount());
    writeEffects(race.dueEffects(), List.of());
    json.writeArrayFieldStart("events");
    for (EngineResult result : race.results()) {
      json.writeStartObject();
      json.writeNumberField("line", race.line());
      JsonOutput.writeMinutes(json, "at", race.time());
      json.writeStringField("statement", Printer.SHORT.printCommand(result.command()));
      writeVerdict(result.verdict());
      writeEffects(List.of(), result.effects());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void writeFailure(StepResult.Failed failed, EffectFormatter formatter)
      throws IOException {
    json.writeBooleanField("passed", false);
    writeDetails(FailurePrinter.explainFailure(failed, formatter));
  }

  private void writeDetails(List<TraceRow.Detail> details) throws IOException {
    var textsByLabel = new LinkedHashMap<String, String>();
    for (TraceRow.Detail detail : details) {
      textsByLabel.merge(detail.label(), detail.text(), (first, second) -> first + "; " + second);
    }
    for (Map.Entry<String, String> entry : textsByLabel.entrySet()) {
      json.writeStringField(entry.getKey(), entry.getValue());
    }
  }

  private void writeOutcomes(List<StepResult.Outcome> outcomes, EffectFormatter formatter)
      throws IOException {
    json.writeArrayFieldStart("outcomes");
    for (StepResult.Outcome outcome : outcomes) {
      json.writeStartObject();
      writeStrings(
          "state", outcome.listExpectations().stream().map(Printer.SHORT::printStatement).toList());
      writeStrings("orders", outcome.orders().stream().map(formatter::formatOrder).toList());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void writeHistory(List<HistoryEntry> history, EffectFormatter formatter)
      throws IOException {
    json.writeArrayFieldStart("story");
    for (HistoryEntry entry : history) {
      json.writeStartObject();
      json.writeNumberField("line", entry.line());
      switch (entry) {
        case HistoryEntry.OfEffect ofEffect -> writeEffectFields(ofEffect.effect());
        case HistoryEntry.OfResult rejection -> {
          json.writeStringField("kind", "rejected");
          JsonOutput.writeMinutes(json, "at", rejection.time());
          writeVerdict(rejection.result().verdict());
        }
      }
      json.writeStringField("text", formatter.formatHistoryEntry(entry));
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void writeStrings(String field, List<String> values) throws IOException {
    json.writeFieldName(field);
    json.writeArray(values.toArray(String[]::new), 0, values.size());
  }

  private void writeOptionalField(String field, @Nullable String value) throws IOException {
    if (value != null) {
      json.writeStringField(field, value);
    }
  }
}
