package dev.nextup.language.sentence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GrammarTest {
  @Test
  void everyLabelHasARule() {
    assertThat(
            IntStream.range(0, Grammar.RULE_COUNT)
                .mapToObj(Grammar::findLabel)
                .filter(Objects::nonNull))
        .containsExactlyInAnyOrderElementsOf(Grammar.listLabels());
  }
}
