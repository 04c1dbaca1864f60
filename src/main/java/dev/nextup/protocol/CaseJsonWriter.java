package dev.nextup.protocol;

import static dev.nextup.rules.Millis.MINUTE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.nextup.driver.Command;
import dev.nextup.driver.StateView;
import dev.nextup.driver.Verb;
import dev.nextup.holds.Device;
import dev.nextup.holds.Loan;
import dev.nextup.holds.Terms;
import dev.nextup.io.JsonOutput;
import dev.nextup.model.EngineDriver;
import dev.nextup.pool.WorkerPool;
import dev.nextup.rules.Limit;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** Writes cases and their expected responses in the batch form. */
public final class CaseJsonWriter {
  /** Writes one JSON value. */
  interface ValueWriter {
    void writeValue(JsonGenerator json) throws IOException;
  }

  private CaseJsonWriter() {}

  /** Returns {@code testCase} as one line. Default offer and loan lengths are omitted. */
  public static String formatCase(ConformanceCase testCase) {
    return formatValue(
        json -> {
          json.writeStartObject();
          switch (testCase.engine()) {
            case POOL -> writePoolFields(json, testCase);
            case HOLDS -> writeHoldQueueFields(json, testCase);
          }
          json.writeEndObject();
        });
  }

  /** Returns the expected response to {@code testCase} as one line. */
  public static String formatResponse(ConformanceCase testCase) {
    return formatValue(json -> writeResponse(json, testCase));
  }

  /**
   * Returns the expected response's size in bytes. Counting stops above {@link
   * Limit#RESPONSE_BYTES}.
   */
  public static long measureResponse(ConformanceCase testCase) {
    var counter = new CountingStream();
    try (JsonGenerator json = JsonOutput.createGenerator(new OutputStreamWriter(counter, UTF_8))) {
      writeResponse(json, testCase);
    } catch (IOException limitExceeded) {
      // Callers only compare byteCount with the limit, so a partial count is sufficient.
    }
    return counter.byteCount;
  }

  private static String formatValue(ValueWriter writer) {
    var text = new StringWriter();
    try (JsonGenerator json = JsonOutput.createGenerator(text)) {
      writer.writeValue(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void writePoolFields(JsonGenerator json, ConformanceCase testCase)
      throws IOException {
    json.writeNumberField("workers", testCase.config().workers());
    json.writeNumberField("queueLimit", testCase.config().queueLimit());
    json.writeArrayFieldStart("events");
    EngineDriver model = testCase.createModel();
    for (TimedCommand event : testCase.events()) {
      var command = (Command.OfJob) event.command();
      json.writeStartArray();
      json.writeString(command.verb().getProtocolName());
      json.writeString(command.job());
      json.writeNumber(resolveToken(command, model.readState()));
      json.writeEndArray();
      event.applyTo(model);
    }
    json.writeEndArray();
  }

  /** Returns the command's token or, if it refers to the current run, that run's token. */
  public static int resolveToken(Command.OfJob command, StateView state) {
    if (command.token() != null) {
      return command.token();
    }
    if (command.verb().getOperands() == Verb.Operands.JOB_AND_TOKEN) {
      for (StateView.ActiveJob run : state.getActive()) {
        if (run.job().equals(command.job())) {
          return requireNonNull(run.token());
        }
      }
    }
    return WorkerPool.NO_TOKEN;
  }

  private static void writeHoldQueueFields(JsonGenerator json, ConformanceCase testCase)
      throws IOException {
    json.writeArrayFieldStart("stock");
    for (Device device : testCase.stock()) {
      json.writeArray(new String[] {device.id(), device.model()}, 0, 2);
    }
    json.writeEndArray();
    Terms terms = testCase.config().terms();
    if (terms.offerLength() != Terms.DEFAULT.offerLength()) {
      json.writeNumberField("offerMinutes", terms.offerLength() / MINUTE);
    }
    if (terms.loanLength() == Terms.UNTIL_RETURNED) {
      json.writeNullField("loanMinutes");
    } else if (terms.loanLength() != Terms.DEFAULT.loanLength()) {
      json.writeNumberField("loanMinutes", terms.loanLength() / MINUTE);
    }
    json.writeArrayFieldStart("events");
    for (TimedCommand event : testCase.events()) {
      var command = (Command.OfPerson) event.command();
      json.writeStartArray();
      json.writeString(command.verb().getProtocolName());
      json.writeNumber(event.time() / MINUTE);
      json.writeString(command.person());
      json.writeString(command.model());
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  static void writeResponse(JsonGenerator json, ConformanceCase testCase) throws IOException {
    json.writeStartArray();
    switch (testCase.engine()) {
      case POOL -> writeSnapshots(json, testCase);
      case HOLDS -> writeLoans(json, testCase);
    }
    json.writeEndArray();
  }

  /** Streams each snapshot from the model, because the complete list may exceed the heap. */
  private static void writeSnapshots(JsonGenerator json, ConformanceCase testCase)
      throws IOException {
    EngineDriver model = testCase.createModel();
    for (TimedCommand event : testCase.events()) {
      json.writeStartObject();
      json.writeBooleanField("accepted", event.applyTo(model).accepted());
      json.writeArrayFieldStart("active");
      for (StateView.ActiveJob run : model.readState().getActive()) {
        json.writeStartObject();
        json.writeStringField("job", run.job());
        json.writeNumberField("token", requireNonNull(run.token()));
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeArrayFieldStart("waiting");
      for (String job : model.readState().getWaiting()) {
        json.writeString(job);
      }
      json.writeEndArray();
      json.writeEndObject();
    }
  }

  private static void writeLoans(JsonGenerator json, ConformanceCase testCase) throws IOException {
    for (Loan loan : BatchResponse.computeLoans(testCase)) {
      json.writeStartArray();
      json.writeString(loan.person());
      json.writeString(loan.device());
      json.writeNumber(loan.minute());
      json.writeEndArray();
    }
  }

  /** Discards its input, and throws once it has exceeded {@link Limit#RESPONSE_BYTES}. */
  private static final class CountingStream extends OutputStream {
    long byteCount;

    @Override
    public void write(int value) throws IOException {
      write(new byte[1], 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      byteCount += length;
      if (Limit.RESPONSE_BYTES.isExceededBy(byteCount)) {
        throw new IOException(Limit.RESPONSE_BYTES.formatError("the response"));
      }
    }
  }
}
