package dev.nextup.cli;

import dev.nextup.interpreter.ScenarioExecution;
import dev.nextup.interpreter.StepListener;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.StepParser;
import java.util.ArrayList;
import java.util.List;

/** Loads the grammar and the interpreter on another core, while the main thread reads its files. */
final class Preloader implements Runnable {
  private static final List<String> STATEMENTS =
      List.of(
          "dev1 is stocked as a pixel",
          "ana requests a pixel at 1",
          "the pixel queue is empty",
          "job a is submitted",
          "it is accepted");

  private Preloader() {}

  static void startThread() {
    var thread = new Thread(new Preloader());
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    var steps = new ArrayList<Step>();
    for (String statement : STATEMENTS) {
      steps.add(StepParser.parseStep(SourceRange.ofLine("", 1, statement)));
    }
    new ScenarioExecution().executeSteps(List.of(), steps, StepListener.NONE);
  }
}
