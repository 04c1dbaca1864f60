package dev.nextup.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalWriterTest {
  @ParameterizedTest
  @CsvSource({
    "Ana’s, 5",
    "Zoe\u0308, 3",
    "a\u200Db, 2",
    "Иван, 4",
    "田中さん。, 10",
    "𠮷, 2",
    "한글, 4",
    "\u1112\u1161\u11AB, 2",
    "Ａ１, 4",
    "ｱｲ, 2",
    "👍🏽, 2",
    "🇫🇷, 2"
  })
  void widthIsMeasuredInTerminalColumns(String text, int expectedWidth) {
    assertThat(TerminalWriter.measureWidth(text)).isEqualTo(expectedWidth);
  }
}
