package dev.nextup.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The command lines that are timed. */
final class Programs {
  private Programs() {}

  static ProcessBuilder buildNextupProcess(String... arguments) {
    return buildProcess(List.of("bin/nextup"), arguments);
  }

  static ProcessBuilder limitHeap(ProcessBuilder nextup) {
    nextup.environment().put("NEXTUP_JAVA_OPTS", "-Xmx512m");
    return nextup;
  }

  /** Runs Cucumber's CLI with conventional step definitions and no report. */
  static ProcessBuilder buildCucumberProcess(String features, int threadCount) {
    return buildCucumberProcess("dev.nextup.benchmark.peer", features, threadCount);
  }

  static ProcessBuilder buildCucumberProcess(String glue, String features, int threadCount) {
    ProcessBuilder cucumber =
        buildPeerProcess(
            "io/cucumber|apiguardian",
            "io.cucumber.core.cli.Main",
            "--glue",
            glue,
            "--threads",
            "" + threadCount,
            features);
    cucumber.environment().put("CUCUMBER_PUBLISH_ENABLED", "false");
    cucumber.environment().remove("CUCUMBER_PUBLISH_TOKEN");
    return cucumber;
  }

  static ProcessBuilder buildSsjProcess(long arrivalCount) {
    return buildPeerProcess("umontreal|colt", SsjPool.class.getName(), "" + arrivalCount);
  }

  /** Restricts the class path to {@code jarPattern}, because each extra jar slows start-up. */
  private static ProcessBuilder buildPeerProcess(
      String jarPattern, String mainClass, String... arguments) {
    Pattern requiredJars = Pattern.compile("target/|" + jarPattern);
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(
                entry -> requiredJars.matcher(entry).find() && !entry.contains("junit-platform"))
            .collect(joining(File.pathSeparator));
    return buildProcess(
        List.of(System.getProperty("java.home") + "/bin/java", "-cp", classPath, mainClass),
        arguments);
  }

  private static ProcessBuilder buildProcess(List<String> prefix, String... arguments) {
    return new ProcessBuilder(Stream.concat(prefix.stream(), Stream.of(arguments)).toList());
  }
}
