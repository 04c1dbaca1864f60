import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Responds to pool and lab cases. It needs jackson-core, of which nextup's own jar has a copy. */
final class Adapter {
  private static final long UNTIL_RETURNED = Long.MAX_VALUE / 2;

  public static void main(String[] args) throws IOException {
    var factory = new JsonFactory().setRootValueSeparator("");
    JsonParser in = factory.createParser(System.in);
    JsonGenerator out = factory.createGenerator(new OutputStreamWriter(System.out, UTF_8));
    while (in.nextToken() != null) {
      var numbers = new HashMap<String, Long>();
      var tables = new HashMap<String, List<List<String>>>();
      while (in.nextFieldName() != null) {
        if (in.nextToken() == JsonToken.START_ARRAY) {
          tables.put(in.currentName(), readRows(in));
        } else {
          numbers.put(
              in.currentName(),
              in.hasToken(JsonToken.VALUE_NULL) ? UNTIL_RETURNED : in.getLongValue());
        }
      }
      out.writeStartArray();
      if (tables.containsKey("stock")) {
        writeLoans(numbers, tables.get("stock"), tables.get("events"), out);
      } else {
        writeSnapshots(numbers, tables.get("events"), out);
      }
      out.writeEndArray();
      out.writeRaw('\n');
      out.flush();
    }
  }

  private static List<List<String>> readRows(JsonParser in) throws IOException {
    var rows = new ArrayList<List<String>>();
    while (in.nextToken() != JsonToken.END_ARRAY) {
      rows.add(new ArrayList<>());
      while (in.nextToken() != JsonToken.END_ARRAY) {
        rows.getLast().add(in.getText());
      }
    }
    return rows;
  }

  private static void writeSnapshots(
      Map<String, Long> settings, List<List<String>> events, JsonGenerator out) throws IOException {
    var pool = new Pool(settings.get("workers").intValue(), settings.get("queueLimit").intValue());
    for (List<String> event : events) {
      boolean accepted =
          switch (event.get(0)) {
            case "submit" -> pool.submit(event.get(1));
            case "cancel" -> pool.cancel(event.get(1));
            default -> pool.complete(event.get(1), Integer.parseInt(event.get(2)));
          };
      out.writeStartObject();
      out.writeBooleanField("accepted", accepted);
      out.writeArrayFieldStart("active");
      for (var run : pool.running.entrySet()) {
        out.writeStartObject();
        out.writeStringField("job", run.getKey());
        out.writeNumberField("token", run.getValue());
        out.writeEndObject();
      }
      out.writeEndArray();
      out.writeFieldName("waiting");
      out.writeArray(pool.waiting.toArray(String[]::new), 0, pool.waiting.size());
      out.writeEndObject();
    }
  }

  private static void writeLoans(
      Map<String, Long> settings,
      List<List<String>> stock,
      List<List<String>> events,
      JsonGenerator out)
      throws IOException {
    var models = new HashMap<String, String>();
    stock.forEach(device -> models.put(device.get(0), device.get(1)));
    long offerMinutes = settings.getOrDefault("offerMinutes", 120L);
    var lab = new Lab(models, offerMinutes, settings.getOrDefault("loanMinutes", 480L));
    for (List<String> event : events) {
      lab.advanceTo(Long.parseLong(event.get(1)));
      switch (event.get(0)) {
        case "request" -> lab.request(event.get(2), event.get(3));
        case "claim" -> lab.claim(event.get(2), event.get(3));
        case "return" -> lab.returnLoan(event.get(2), event.get(3));
        default -> lab.withdraw(event.get(2), event.get(3));
      }
    }
    for (Lab.Loan loan : lab.loans) {
      out.writeStartArray();
      out.writeString(loan.person());
      out.writeString(loan.device());
      out.writeNumber(loan.minute());
      out.writeEndArray();
    }
  }
}
