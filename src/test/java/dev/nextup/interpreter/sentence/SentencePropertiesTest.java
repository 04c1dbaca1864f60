package dev.nextup.interpreter.sentence;

import static dev.nextup.interpreter.sentence.Expansions.expandLine;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class SentencePropertiesTest {
  private static final String SET_UP =
      "stock \"Pixel 8\": dev1; request Zoe \"Pixel 8\"; request Ana \"Pixel 8\"; request \"Mei Chen\" \"Pixel 8\"; request o'neil \"Pixel 8\"; submit X; submit Y";

  record Case(String sentence, String statements) {}

  private static Arbitrary<Case> createCaseArbitrary(String... pairs) {
    return Arbitraries.of(pairs)
        .map(pair -> pair.split(" = ", -1))
        .map(sides -> new Case(sides[0], sides[1]));
  }

  private final Arbitrary<Case> people =
      createCaseArbitrary(
          "Ana = Ana",
          "Mei Chen = \"Mei Chen\"",
          "user \"Ana\" = Ana",
          "the member = o'neil",
          "he = o'neil");
  private final Arbitrary<Case> times =
      createCaseArbitrary(
          "%s = ",
          "two hours later %s = wait 2h; ",
          "%s after 45 minutes = wait 45m; ",
          "at 9:15 am, %s = wait until 9:15am; ");
  private final Arbitrary<Case> events =
      createCaseArbitrary(
          "asks for %s = request",
          "has reserved %s = request",
          "places a hold on %s = request",
          "joins the queue for %s = request",
          "picks %s up = claim",
          "tries to collect %s = claim",
          "gave %s back = return",
          "checks in %s = return",
          "renews %s = renew",
          "leaves the line for %s = withdraw",
          "cancels the request for %s = withdraw",
          "pauses the hold on %s = suspend");
  private final Arbitrary<Case> states =
      createCaseArbitrary(
          "waiting for %s = queued for",
          "on the waitlist for %s = queued for",
          "offered %s = offered",
          "borrowing %s = borrowing");
  private final Arbitrary<Case> copulas =
      createCaseArbitrary(
          "is still = is",
          "should be = is",
          "must now be = is",
          "isn't = is not",
          "is no longer = is not",
          "won't be = is not");
  private final Arbitrary<String> items =
      Arbitraries.of("a Pixel 8", "the \"Pixel 8\"", "the phone", "it");
  private final Arbitrary<Case> jobs =
      createCaseArbitrary(
          "job X = X", "build \"Y\" = Y", "the second task = Y", "the running job = X");
  private final Arbitrary<Case> jobEvents =
      createCaseArbitrary(
          "finishes = complete",
          "has succeeded = complete",
          "crashes = fail",
          "gets aborted = cancel",
          "is resubmitted = submit");

  @Provide
  Arbitrary<Case> generateSentences() {
    Arbitrary<Case> cases =
        Arbitraries.oneOf(
            Combinators.combine(times, people, events, items)
                .as(
                    (time, person, event, item) ->
                        new Case(
                            "When "
                                + time.sentence.formatted(
                                    person.sentence + " " + event.sentence.formatted(item)),
                            time.statements
                                + event.statements
                                + " "
                                + person.statements
                                + " \"Pixel 8\"")),
            Combinators.combine(people, copulas, states, items)
                .as(
                    (person, copula, state, item) ->
                        new Case(
                            "Then "
                                + person.sentence
                                + " "
                                + copula.sentence
                                + " "
                                + state.sentence.formatted(item),
                            "expect "
                                + person.statements
                                + " "
                                + copula.statements
                                + " "
                                + state.statements
                                + " \"Pixel 8\"")),
            Combinators.combine(times, jobs, jobEvents)
                .as(
                    (time, job, event) ->
                        new Case(
                            "When " + time.sentence.formatted(job.sentence + " " + event.sentence),
                            time.statements + event.statements + " " + job.statements)));
    return Combinators.combine(cases, Arbitraries.of("", "."))
        .as((generated, end) -> new Case(generated.sentence + end, generated.statements));
  }

  @Property(tries = 1500, seed = "12")
  void sentenceExpandsToCanonicalStatements(@ForAll("generateSentences") Case generated) {
    assertThat(expandLine(SET_UP, generated.sentence).replace("!", ""))
        .isEqualTo(generated.statements);
  }

  @Property(tries = 3000, seed = "12")
  void insertedNegationHedgeOrDisjunctionChangesExpansion(
      @ForAll("generateSentences") Case generated,
      @ForAll("generateInsertions") String word,
      @ForAll @IntRange(max = 20) int offset) {
    var words = new ArrayList<>(List.of(generated.sentence.split(" ")));
    words.add(1 + offset % words.size(), word);

    assertThat(expandLine(SET_UP, String.join(" ", words)).replace("!", ""))
        .isNotEqualTo(generated.statements);
  }

  @Provide
  Arbitrary<String> generateInsertions() {
    return Arbitraries.of("not", "might", "or", "Not", "Might", "Or", "never");
  }
}
