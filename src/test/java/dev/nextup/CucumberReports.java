package dev.nextup;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.module.paramnames.ParameterNamesModule;
import io.cucumber.htmlformatter.MessagesToHtmlWriter;
import io.cucumber.messages.types.Envelope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Consumes a messages file with Cucumber's own classes. */
public final class CucumberReports {
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .addModules(new Jdk8Module(), new ParameterNamesModule(JsonCreator.Mode.PROPERTIES))
          .serializationInclusion(JsonInclude.Include.NON_ABSENT)
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING)
          .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
          .build();

  private CucumberReports() {}

  /** Cucumber's constructors reject a message that lacks a required field. */
  public static List<Envelope> readMessages(Path file) throws IOException {
    return JSON.readerFor(Envelope.class).<Envelope>readValues(file.toFile()).readAll();
  }

  public static void renderHtml(Path messagesFile, Path htmlFile) throws IOException {
    try (var writer = new MessagesToHtmlWriter(Files.newOutputStream(htmlFile), JSON::writeValue)) {
      for (Envelope message : readMessages(messagesFile)) {
        writer.write(message);
      }
    }
  }
}
