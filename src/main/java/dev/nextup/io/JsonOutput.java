package dev.nextup.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.nextup.rules.Millis;
import dev.nextup.text.TerminalWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** The JSON output settings that all commands share. */
public final class JsonOutput {
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .rootValueSeparator("")
          .characterEscapes(new ControlCharacterEscapes())
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .build();

  private JsonOutput() {}

  /** Creates a generator with no root value separator. Closing it leaves {@code out} open. */
  public static JsonGenerator createGenerator(Writer out) {
    try {
      return FACTORY.createGenerator(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes {@code millis} in minutes, as an integer if that is exact. */
  public static void writeMinutes(JsonGenerator json, String field, long millis)
      throws IOException {
    if (millis % Millis.MINUTE == 0) {
      json.writeNumberField(field, millis / Millis.MINUTE);
    } else {
      json.writeNumberField(
          field,
          BigDecimal.valueOf(millis)
              .divide(BigDecimal.valueOf(Millis.MINUTE), MathContext.DECIMAL64));
    }
  }

  /** Also escapes the terminal controls and line separators that JSON allows. */
  private static final class ControlCharacterEscapes extends CharacterEscapes {
    private static final long serialVersionUID = 1;

    @Override
    public int[] getEscapeCodesForAscii() {
      int[] escapes = standardAsciiEscapesForJSON();
      escapes[0x7F] = ESCAPE_STANDARD;
      return escapes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int c) {
      return TerminalWriter.isUnsafeCharacter((char) c)
          ? new SerializedString(String.format("\\u%04x", c))
          : null;
    }
  }
}
