package dev.nextup.cli;

import static dev.nextup.Program.runProcess;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import dev.nextup.Program;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the launcher of an installed copy in unusual environments. */
class LauncherIT {
  @TempDir static Path installDirectory;

  @BeforeAll
  static void installCopy() throws IOException {
    Files.copy(
        Program.LAUNCHER,
        Files.createDirectory(installDirectory.resolve("bin")).resolve("nextup"),
        StandardCopyOption.COPY_ATTRIBUTES);
    Files.copy(
        Path.of("target/nextup.jar"),
        Files.createDirectory(installDirectory.resolve("lib")).resolve("nextup.jar"));
  }

  private static ProcessResult runScenario(Map<String, String> environment) {
    var builder =
        new ProcessBuilder(
            "sh",
            "-c",
            "f=$(printf '\\303\\251.scenario'); printf 'submit a\\nexpect accepted' > $f; bin/nextup test $f");
    builder
        .directory(installDirectory.toFile())
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("LC_"));
    builder.environment().putAll(environment);
    return runProcess(builder);
  }

  @ParameterizedTest
  @CsvSource({
    "JAVA_TOOL_OPTIONS, -XX:+UseG1GC",
    "JDK_JAVA_OPTIONS, -XX:+UseSerialGC",
    "NEXTUP_JAVA_OPTS, -XX:+UseSerialGC",
    "LANG, xx_XX.UTF-8",
    "LC_ALL, xx_XX.UTF-8"
  })
  void launcherAcceptsCustomGarbageCollectorAndMissingLocale(String variable, String value) {
    assertThat(runScenario(Map.of(variable, value)).out()).isEqualTo("1 passed, 0 failed\n");
  }

  @ParameterizedTest
  @CsvSource({
    "JAVA_TOOL_OPTIONS, -XX:+NoSuchFlag, NoSuchFlag",
    "NEXTUP_JAVA_OPTS, -Xmx1k, heap",
    "JAVA_HOME, /missing, java not found"
  })
  void startupFailureHasExitCode2(String variable, String value, String expectedCause) {
    ProcessResult result = runScenario(Map.of(variable, value));

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).startsWith("nextup: error: ").contains(expectedCause);
  }

  @Test
  void unsupportedJavaVersionIsReported() throws IOException {
    Path java = Files.createDirectories(installDirectory.resolve("old/bin")).resolve("java");
    Files.writeString(
            java, "#!/bin/sh\necho 'java.lang.UnsupportedClassVersionError: 65.0' >&2\nexit 1\n")
        .toFile()
        .setExecutable(true);
    ProcessResult result =
        runScenario(Map.of("JAVA_HOME", installDirectory.resolve("old").toString()));

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err())
        .contains("is older than Java 21")
        .doesNotContain("UnsupportedClassVersionError");
  }

  @Test
  void corruptClassArchiveIsRecreated() throws IOException {
    runScenario(Map.of());
    Path archive = installDirectory.resolve("lib/nextup.jsa");
    archive.toFile().setWritable(true);
    try (var file = new RandomAccessFile(archive.toFile(), "rw")) {
      file.seek(1 << 16);
      file.write(new byte[1 << 22]);
    }

    assertThat(runScenario(Map.of())).isEqualTo(new ProcessResult(0, "1 passed, 0 failed\n", ""));
  }

  @Test
  void jarHasANoticeForEveryBundledLibrary() throws IOException {
    try (var jar = new JarFile("target/nextup.jar")) {
      String list =
          new String(
              jar.getInputStream(jar.getEntry("META-INF/licenses/THIRD-PARTY.txt")).readAllBytes(),
              UTF_8);
      List<String> files =
          jar.stream().filter(entry -> !entry.isDirectory()).map(entry -> entry.getName()).toList();

      assertThat(list)
          .contains("antlr4-runtime", "gherkin", "fastcsv", "jline-reader", "codemirror");
      assertThat(files)
          .containsAll(
              Stream.of("MIT", "BSD-3-Clause", "Apache-2.0", "EPL-2.0")
                  .map(name -> "META-INF/licenses/" + name + ".txt")
                  .toList());
      assertThat(Stream.of(list.split("\n\n")).skip(1))
          .allMatch(
              entry ->
                  entry.contains("Apache")
                      || entry.contains("Copyright")
                      || files.stream()
                          .anyMatch(
                              name ->
                                  name.startsWith(
                                      "META-INF/licenses/" + entry.split(":")[1] + "-")));
    }
  }
}
