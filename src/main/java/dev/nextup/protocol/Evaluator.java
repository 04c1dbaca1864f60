package dev.nextup.protocol;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.nextup.io.BoundedLineReader;
import dev.nextup.io.InvalidInputException;
import dev.nextup.io.JsonOutput;
import dev.nextup.protocol.CaseJsonWriter.ValueWriter;
import dev.nextup.rules.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/** Writes one response line for each case line. Blank lines are skipped. */
public final class Evaluator {
  /** A response is at most quadratic in its case, so a shorter case is far below the limit. */
  private static final int MIN_MEASURED_CASE_LENGTH = 8192;

  private final BoundedLineReader lines;
  private final JsonGenerator json;
  private boolean hasInvalidCase;

  private Evaluator(InputStream in, Writer out) {
    json = JsonOutput.createGenerator(out);
    lines = new BoundedLineReader(in, () -> writeOutput(JsonGenerator::flush));
  }

  /**
   * Evaluates every case of {@code in}, and returns whether all were valid.
   *
   * @throws IOException if {@code in} cannot be read
   * @throws UncheckedIOException if {@code out} cannot be written
   */
  public static boolean evaluateCases(InputStream in, Writer out) throws IOException {
    var evaluator = new Evaluator(in, out);
    for (ValueWriter response; (response = evaluator.prepareResponse()) != null; ) {
      evaluator.writeOutput(response);
      evaluator.writeOutput(json -> json.writeRaw('\n'));
    }
    evaluator.writeOutput(JsonGenerator::flush);
    return !evaluator.hasInvalidCase;
  }

  /** Reads and validates the next case before any output. Returns null at the end of input. */
  private @Nullable ValueWriter prepareResponse() throws IOException {
    try {
      String line = lines.readLine();
      while (line != null && line.isBlank()) {
        line = lines.readLine();
      }
      return line == null ? null : prepareResponse(line);
    } catch (InvalidMessageException e) {
      return prepareLineError(e.getProblem());
    } catch (InvalidInputException lineTooLong) {
      return prepareError(lineTooLong.getProblem());
    }
  }

  private ValueWriter prepareResponse(String line) {
    // The decoder replaces every malformed byte with U+FFFD, which would make distinct names equal.
    if (line.indexOf('\uFFFD') >= 0) {
      return prepareLineError("invalid UTF-8");
    }
    ConformanceCase testCase = CaseReader.parseCase(line);
    if (line.length() >= MIN_MEASURED_CASE_LENGTH
        && Limit.RESPONSE_BYTES.isExceededBy(CaseJsonWriter.measureResponse(testCase))) {
      return prepareLineError(Limit.RESPONSE_BYTES.formatError("the response"));
    }
    return out -> CaseJsonWriter.writeResponse(out, testCase);
  }

  private ValueWriter prepareLineError(String problem) {
    return prepareError("line " + lines.getLineNumber() + ": " + problem);
  }

  private ValueWriter prepareError(String message) {
    hasInvalidCase = true;
    return out -> {
      out.writeStartObject();
      out.writeStringField("error", message);
      out.writeEndObject();
    };
  }

  private void writeOutput(ValueWriter writer) {
    try {
      writer.writeValue(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
