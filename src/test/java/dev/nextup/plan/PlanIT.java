package dev.nextup.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import dev.nextup.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that need a separate JVM, with a different core count or a small heap. */
class PlanIT {
  private static ProcessResult runPlan(String javaOptions, String arguments) {
    ProcessBuilder builder = Program.buildShellProcess("nextup plan " + arguments);
    builder.environment().put("NEXTUP_JAVA_OPTS", javaOptions);
    ProcessResult result = Program.runProcess(builder);
    assertThat(result.err()).isEmpty();
    assertThat(result.exitCode()).isZero();
    return result;
  }

  @Test
  void resultIsIndependentOfCoreCount() {
    String arguments =
        "lab --devices 3,4 --requests 6/d --policy queue,first-click --scripted 20% --format json";
    assertThat(runPlan("-XX:ActiveProcessorCount=1", arguments))
        .isEqualTo(runPlan("-XX:ActiveProcessorCount=7", arguments));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pool --workers 1 --arrivals 1000/h --work 8m --days 100",
        "lab --devices 1 --requests 1000/d --days 300"
      })
  void overloadedQueueUsesBoundedMemory(String arguments) {
    assertThat(runPlan("-Xmx24m", arguments + " --runs 1").out()).contains("keeps growing");
  }
}
