package dev.nextup.language.parser;

import dev.nextup.driver.Verb;
import java.util.List;
import java.util.stream.Stream;

/** An example of every statement, in both forms. */
public final class StatementCatalog {
  /** One statement in its short form and its sentence form, and the section that lists it. */
  public record Example(String section, String shortForm, String sentence) {}

  private static final String SETTINGS =
      """
      workers 2 = a pool with 2 workers
      queue 1 = a pool with 2 workers and 1 waiting place
      queue 0 = a pool with 2 workers and no waiting places
      queue unlimited = a pool with 2 workers and unlimited waiting places
      offers last 2h = offers last 2 hours
      loans last 8h = loans last 8 hours
      loans last until returned = loans last until returned
      open 9:00 to 18:00 on weekdays = opening hours are 9:00 to 18:00 on weekdays
      one loan each = one loan each
      attempts 3 = attempts 3
      renewals 2 = renewals 2
      loan limit 3 = loan limit 3
      loans are due after 3w = loans are due after 3 weeks
      offers of ipad last 30m = offers of ipad last 30 minutes
      loans of ipad last 1h = loans of ipad last 1 hour
      """;

  private static final String OTHER_EVENTS =
      """
      submit a priority 5 = job a is submitted with priority 5
      request ana pixel priority 5 = ana requests a pixel with priority 5
      stock ipad: none = stock ipad: none
      claim ana pixel at 30 = ana claims a pixel at 30
      wait 2h = 2 hours pass
      wait until 150 = the clock reaches 150
      race cancel a then submit a | submit b = race job a is cancelled then job a is submitted | job b is submitted
      """;

  private static final String EXPECTATIONS =
      """
      expect accepted = it is accepted
      expect rejected because full = it is rejected because full
      expect 1 accepted = exactly 1 is accepted
      expect active: b token 1, A = the running jobs are b token 1, A
      expect active: none = no jobs are running
      expect waiting: t, u = the waiting jobs are t, u
      expect waiting: none = no jobs are waiting
      expect queue pixel: ben, cy = the pixel queue is ben, cy
      expect queue pixel: none = the pixel queue is empty
      expect offers: ana dev1 until 120 = the offers are ana dev1 until 120
      expect offers: none = there are no offers
      expect shelf: dev2, dev3 = the shelf holds dev2, dev3
      expect shelf: none = the shelf is empty
      expect loans: ana dev1 at 30 = the loans are ana dev1 at 30
      expect loans: none = there are no loans
      expect a is running = job a is running
      expect a is not waiting = job a is not waiting
      expect a is completed = job a is completed
      expect a is not cancelled = job a is not cancelled
      expect ben is queued for pixel = ben is queued for a pixel
      expect ben is offered dev1 = ben is offered dev1
      expect ben is not borrowing dev1 = ben is not borrowing dev1
      expect ben is number 2 for pixel = ben is number 2 for a pixel
      expect ben has lapsed for pixel = ben has lapsed for a pixel
      expect ben is suspended for pixel = ben is suspended for a pixel
      expect b is number 1 = job b is number 1
      expect a is failed = job a is failed
      expect dev1 is available = dev1 is available
      expect dev1 is not retired = dev1 is not retired
      expect dev1 is overdue = dev1 is overdue
      expect dev1 is due at 510 = dev1 is due at 510
      expect 2 running = 2 jobs are running
      expect 1 waiting = 1 job is waiting
      expect 1 idle = 1 worker is idle
      expect 2 queued for pixel = exactly 2 are queued for a pixel
      expect 1 available of pixel = exactly 1 pixel is available
      expect ana has 2 loans = ana has 2 loans
      """;

  public static final List<Example> EXAMPLES =
      Stream.of(
              parseExamples("Settings", SETTINGS),
              Stream.of(Verb.values())
                  .flatMap(verb -> parseExamples("Events", formatExamples(verb))),
              parseExamples("Events", OTHER_EVENTS),
              parseExamples("Expectations", EXPECTATIONS),
              parseExamples("Queries", "show = show\nwhy ana = why ana"))
          .flatMap(examples -> examples)
          .toList();

  private StatementCatalog() {}

  /** Returns the text of each example in each form. */
  static List<String> listTexts() {
    return EXAMPLES.stream()
        .flatMap(example -> Stream.of(example.shortForm, example.sentence))
        .toList();
  }

  private static String formatExamples(Verb verb) {
    String template =
        switch (verb.getOperands()) {
          case JOB -> "%1$s a = job a %2$s";
          case JOB_AND_TOKEN -> "%1$s a token 1 = job a %2$s with token 1\n%1$s a = job a %2$s";
          case PERSON_AND_MODEL -> "%1$s ana pixel = ana %2$s a pixel";
          case PERSON_AND_ITEM -> "%1$s ana pixel = ana %2$s the pixel";
          case DEVICE -> "%1$s dev1 = dev1 %2$s";
          case WORKER_COUNT -> "%1$s 4 = the pool %2$s 4 workers";
          case SUPPLIES -> "%1$s pixel: dev1 = dev1 %2$s as a pixel";
        };
    return template.formatted(verb.getProtocolName(), verb.getPredicate());
  }

  private static Stream<Example> parseExamples(String section, String lines) {
    return lines
        .lines()
        .map(line -> line.split(" = ", 2))
        .map(forms -> new Example(section, forms[0], forms[1]));
  }
}
