package dev.nextup.protocol;

import com.fasterxml.jackson.core.JsonToken;
import dev.nextup.driver.EngineKind;
import dev.nextup.holds.Loan;
import dev.nextup.pool.Run;
import dev.nextup.pool.Snapshot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Parses a response, with any whitespace, key order and number notation. */
public final class ResponseParser {
  private static final List<String> SNAPSHOT_KEYS = List.of("accepted", "active", "waiting");
  private static final List<String> RUN_KEYS = List.of("job", "token");
  private static final String LOAN_SHAPE = "[person, device, minute]";

  private ResponseParser() {}

  /**
   * Returns the response on {@code line}.
   *
   * @throws InvalidMessageException if it is not a response of {@code engine}
   */
  public static BatchResponse parseResponse(EngineKind engine, String line) {
    return ValidatingJsonReader.parseLine(
        line,
        json -> {
          if (json.hasFirstKey("error")) {
            throw new InvalidMessageException(
                InvalidMessageException.Kind.ERROR_RESPONSE,
                "expected an array, got an error object");
          }
          return switch (engine) {
            case POOL -> new BatchResponse.Snapshots(json.readArray(ResponseParser::readSnapshot));
            case HOLDS -> new BatchResponse.Loans(json.readArray(ResponseParser::readLoan));
          };
        });
  }

  private static Snapshot readSnapshot(ValidatingJsonReader json) throws IOException {
    json.requireToken(JsonToken.START_OBJECT, "an object");
    boolean accepted = false;
    List<Run> active = List.of();
    List<String> waiting = List.of();
    var seenKeys = new ArrayList<String>();
    for (String key; (key = json.readKey(SNAPSHOT_KEYS, seenKeys)) != null; ) {
      switch (key) {
        case "accepted" -> accepted = json.readBoolean();
        case "active" -> active = json.readArray(ResponseParser::readRun);
        default -> waiting = json.readArray(ValidatingJsonReader::readString);
      }
    }
    json.requireKeys(SNAPSHOT_KEYS, seenKeys);
    return new Snapshot(accepted, active, waiting);
  }

  private static Run readRun(ValidatingJsonReader json) throws IOException {
    json.requireToken(JsonToken.START_OBJECT, "an object with job and token");
    String job = "";
    int token = 0;
    var seenKeys = new ArrayList<String>();
    for (String key; (key = json.readKey(RUN_KEYS, seenKeys)) != null; ) {
      if (key.equals("job")) {
        job = json.readString();
      } else {
        token = json.readToken();
      }
    }
    json.requireKeys(RUN_KEYS, seenKeys);
    return new Run(job, token);
  }

  private static Loan readLoan(ValidatingJsonReader json) throws IOException {
    json.requireToken(JsonToken.START_ARRAY, LOAN_SHAPE);
    String person = json.enterElement(LOAN_SHAPE).readString();
    String device = json.enterElement(LOAN_SHAPE).readString();
    long minute = json.enterElement(LOAN_SHAPE).readInteger(Long.MIN_VALUE, Long.MAX_VALUE);
    json.exitTuple(LOAN_SHAPE);
    return new Loan(person, device, minute);
  }
}
