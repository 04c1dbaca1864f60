package dev.nextup.driver.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  @Test
  void byteOrderMarkIsSkipped() {
    assertThat(Json.formatNode(Json.parseText("\uFEFF{\"id\": 1}"))).isEqualTo("{\"id\":1}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"k\":[1],\"k\":[]}", "[{\"k\":null,\"k\":null}]"})
  void duplicateKeyIsAnError(String text) {
    assertThatThrownBy(() -> Json.parseText(text)).hasMessage("duplicate key \"k\"");
  }

  @Test
  void limitErrorReportsAllLimits() {
    for (String text :
        List.of("[".repeat(1001), "1".repeat(1001), "[" + "true,".repeat(4_000_000) + "0]")) {
      assertThatThrownBy(() -> Json.parseText(text))
          .isInstanceOf(MalformedMessageException.class)
          .hasMessageContaining("4000000 tokens, 1000 levels of nesting or 1000 digits");
    }
  }

  @Test
  void stringIsBoundedOnlyByMessageSize() {
    int length = 20_000_001;

    assertThat(Json.parseText('"' + "x".repeat(length) + '"').textValue().length())
        .isEqualTo(length);
  }
}
