package dev.nextup.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nextup.io.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileSelectorTest {
  private static final String FEATURE =
      """
      Feature: f
        Scenario: outside
          When submit a
        Rule: r
          Scenario Outline: <job>
            When submit <job>
            Examples:
              | job |
              | a   |
              | b   |
            @tag
            Examples:
              | job |
              | c   |
        Rule: last
          Scenario: inside
            When submit a
      """;

  @TempDir Path directory;

  @BeforeEach
  void writeFiles() throws IOException {
    Files.writeString(directory.resolve("a.feature"), FEATURE);
    Files.writeString(directory.resolve("b.scenario"), "submit a\nexpect accepted\n");
  }

  @ParameterizedTest
  @CsvSource({
    "a.feature:1, outside a b c inside",
    "a.feature:3, outside",
    "a.feature:4, a b c",
    "a.feature:5, a b c",
    "a.feature:6, a b c",
    "a.feature:7, a b",
    "a.feature:12, c",
    "a.feature:14:10, b c",
    "a.feature:15 a.feature:9, a inside",
    "a.feature:9 a.feature, outside a b c inside",
    "b.scenario:2, b"
  })
  void lineSelectsTheScenariosDefinedAtOrUnderIt(String arguments, String expectedTitles) {
    assertThat(selectTitles(arguments)).isEqualTo(expectedTitles);
  }

  @ParameterizedTest
  @CsvSource({
    "a.feature a.feature:99, a.feature:99",
    "a.feature:99 ., a.feature:99",
    "a.feature:2:99, a.feature:99",
    "a.feature:0, a.feature:0",
    "a.feature:8, a.feature:8",
    "a.feature:11, a.feature:11",
    "b.scenario:3, b.scenario:3"
  })
  void unmatchedLineIsAnError(String arguments, String expectedSelector) {
    assertThatThrownBy(() -> selectTitles(arguments))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("there is no scenario at")
        .hasMessageEndingWith(expectedSelector);
  }

  private String selectTitles(String arguments) {
    List<String> paths =
        Stream.of(arguments.split(" ")).map(name -> directory + "/" + name).toList();
    return FileSelector.parseArguments(paths).stream()
        .flatMap(
            selector ->
                selector
                    .selectScenarios(selector.loadDocument(InputStream.nullInputStream()))
                    .stream())
        .map(scenario -> scenario.title())
        .collect(Collectors.joining(" "));
  }
}
