package dev.nextup.benchmark;

import java.io.IOException;
import java.util.Objects;

/** The example HTTP service on a free port, and the two programs that test it. */
final class LabService implements AutoCloseable {
  private static final String PEER_DIRECTORY = "src/benchmark/javascript/";

  private final Process process;
  private final String url;

  LabService() throws IOException {
    process = new ProcessBuilder("node", "examples/drivers/lab-service.mjs", "--port", "0").start();
    url = Objects.requireNonNull(process.inputReader().readLine(), "the service did not start");
  }

  ProcessBuilder buildNextupProcess(String feature) {
    return setUrl(
        Programs.buildNextupProcess("test", feature, "--driver", "examples/drivers/lab.yaml"));
  }

  ProcessBuilder buildCucumberJsProcess(String feature) {
    ProcessBuilder cucumber =
        new ProcessBuilder(
            PEER_DIRECTORY + "node_modules/.bin/cucumber-js",
            "--import=" + PEER_DIRECTORY + "steps.mjs",
            "--format=summary",
            feature);
    cucumber.environment().keySet().removeIf(name -> name.startsWith("CUCUMBER_PUBLISH"));
    return setUrl(cucumber);
  }

  private ProcessBuilder setUrl(ProcessBuilder builder) {
    builder.environment().put("LAB_URL", url);
    return builder;
  }

  @Override
  public void close() {
    process.destroy();
  }
}
