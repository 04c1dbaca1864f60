package dev.nextup.driver.protocol;

import static dev.nextup.cli.InProcess.runNextupWithInput;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JsonLinesServerTest {
  private static String sendRequests(String requests) {
    return runNextupWithInput(requests, "driver").out();
  }

  @Test
  void responsesHaveDocumentedForm() {
    String requests =
        """
        {"id":1,"op":"reset","workers":1,"queueLimit":0,"offerMinutes":0.5,"loanMinutes":null}
        {"id":2,"op":"submit","job":"a"}
        {"id":3,"op":"submit","job":"b"}
        {"id":4,"op":"stock","model":"pixel","device":"d1"}
        {"id":5,"op":"request","person":"ana","model":"pixel"}
        {"id":6,"op":"request","person":"ben","model":"pixel"}
        {"id":7,"op":"advance","minute":0.75}
        {"id":8,"op":"claim","person":"ben","model":"pixel","device":"d1"}
        {"id":9,"op":"state"}
        """;

    assertThat(sendRequests(requests))
        .isEqualTo(
            """
            {"id":1}
            {"id":2,"accepted":true}
            {"id":3,"accepted":false,"reason":"full"}
            {"id":4}
            {"id":5,"accepted":true}
            {"id":6,"accepted":true}
            {"id":7}
            {"id":8,"accepted":true}
            {"id":9,"active":[{"job":"a","token":1}],"waiting":[],"ended":{},"queues":{"pixel":[]},\
            "offers":[],"shelf":[],"retired":[],"borrowed":[{"person":"ben","device":"d1","due":null}],\
            "loans":[{"person":"ben","device":"d1","at":0.75}],\
            "lapsed":[{"person":"ana","model":"pixel"}],"suspended":[]}
            """);
  }

  @Test
  void invalidRequestGetsErrorAndServerContinues() {
    String requests =
        """
        nonsense
        {"id":1,"op":"explode"}
        {"id":2,"op":"submit"}
        {"id":3,"op":"retire","device":"d9"}
        {"id":4,"op":"hello","protocol":2}
        {"id":5,"op":"submit","job":"a"}
        """;

    assertThat(sendRequests(requests))
        .isEqualTo(
            """
            {"id":null,"error":"invalid JSON at column 9"}
            {"id":1,"error":"/op: expected a supported operation, got \\"explode\\""}
            {"id":2,"error":"/job: expected a string, got no value"}
            {"id":3,"error":"unknown device id \\"d9\\""}
            {"id":4,"error":"/protocol: expected 1, got 2"}
            {"id":5,"accepted":true}
            """);
  }
}
