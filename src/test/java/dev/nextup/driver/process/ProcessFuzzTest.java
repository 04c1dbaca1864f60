package dev.nextup.driver.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.Fuzz;
import dev.nextup.driver.DriverFuzz;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A mutated JSON Lines response produces a result or an error, never an internal error. */
class ProcessFuzzTest {
  private static final String HELLO =
      """
      {"id":1,"supports":["stock","request","claim","advance","queues","offers","shelf",\
      "borrowed","active","ended","reason","times","token"]}""";

  /** The response to every later request, of which each operation reads its own keys. */
  private static final String RESPONSE =
      """
      {"id":%d,"accepted":%b,"reason":"no-offer","queues":{"pixel":["cy"]},"shelf":["d2"],\
      "offers":[{"person":"ana","device":"d1","until":120}],"active":[{"job":"a","token":1}],\
      "borrowed":[{"person":"cy","device":"d3","due":null}],"ended":{"b":"failed"}}""";

  /** The requests are hello, reset, stock, state, request, advance, claim and state. */
  private static final int CLAIM_ID = 7;

  private static final int RESPONSE_COUNT = 10;

  @TempDir Path directory;

  @Test
  void mutatedResponsesCauseNoInternalErrorOrFalsePass() throws IOException {
    Path transcript = directory.resolve("responses.jsonl");
    String driver =
        "while read -r request && read -r response <&3; do printf '%s\\n' \"$response\"; done 3<'"
            + transcript
            + "'";
    var responses = new ArrayList<>(List.of(HELLO));
    for (int id = 2; id <= RESPONSE_COUNT; id++) {
      responses.add(RESPONSE.formatted(id, id < CLAIM_ID));
    }
    Files.write(transcript, responses);
    assertThat(DriverFuzz.runPassingScenario(driver).out()).startsWith("1 passed");

    var fuzz = new Fuzz();
    var driverFuzz = new DriverFuzz(fuzz);
    for (int iteration = 0; iteration < Fuzz.scaleIterations(100); iteration++) {
      var mutated = new ArrayList<>(responses);
      if (fuzz.nextInt(8) == 0) {
        mutated.set(0, driverFuzz.mutateJson(HELLO));
      } else {
        // Half of the mutations are of the final state, which the expectations read.
        int index = fuzz.nextInt(2) == 0 ? CLAIM_ID : 1 + fuzz.nextInt(CLAIM_ID);
        mutated.set(index, driverFuzz.mutateJson(responses.get(index)));
      }
      Files.write(transcript, String.join("\n", mutated).concat("\n").getBytes(UTF_8));
      driverFuzz.assertValidRun(driver, String.join("\n", mutated));
    }
    assertThat(driverFuzz.getExitCodes()).contains(0, 1);
  }
}
