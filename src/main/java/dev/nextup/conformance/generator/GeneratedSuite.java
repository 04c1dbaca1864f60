package dev.nextup.conformance.generator;

import dev.nextup.driver.EngineKind;
import dev.nextup.protocol.CaseReader;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.text.Messages;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The cases of a batch run with no scenarios: the reference cases, small cases, then random ones.
 *
 * @param size the total number of cases
 * @param isExtended whether half of the random cases are from the extended domain
 */
public record GeneratedSuite(EngineKind engine, int size, long seed, boolean isExtended) {
  public static final int DEFAULT_SIZE = 20_000;

  /** No events; capacity and order; promotion after a cancel; a stale token; an early claim. */
  private static final String REFERENCE_CASES =
      """
      {"workers":1,"queueLimit":0,"events":[]}
      {"workers":2,"queueLimit":1,"events":[["submit","b",0],["submit","A",0],["submit","t",0],\
      ["submit","x",0],["complete","b",1]]}
      {"workers":1,"queueLimit":2,"events":[["submit","a",0],["submit","b",0],["submit","c",0],\
      ["cancel","b",0],["cancel","a",0],["complete","a",1]]}
      {"workers":1,"queueLimit":0,"events":[["submit","a",0],["cancel","a",0],["submit","a",0],\
      ["complete","a",1],["complete","a",2]]}
      {"stock":[["dev1","pixel"]],"events":[["request",0,"ana","pixel"],\
      ["request",5,"ben","pixel"],["claim",10,"ben","pixel"],["claim",30,"ana","pixel"]]}
      """;

  /** Returns the five cases that every implementation receives first, for both engines. */
  public static Stream<ConformanceCase> streamReferenceCases() {
    return REFERENCE_CASES.lines().map(CaseReader::parseCase);
  }

  public Stream<ConformanceCase> streamCases() {
    var random = new RandomChoices(seed);
    List<CaseDomain> domains =
        List.of(CaseDomain.ofBatchForm(engine, false), CaseDomain.ofBatchForm(engine, isExtended));
    Stream<ConformanceCase> smallCases =
        engine == EngineKind.POOL
            ? ExhaustiveCaseGenerator.enumeratePoolCases()
            : ExhaustiveCaseGenerator.enumerateHoldQueueCases();
    // Random cases detect the most bugs, so they are the majority even in a short run.
    Stream<ConformanceCase> fixedCases =
        Stream.concat(
            streamReferenceCases().filter(testCase -> testCase.engine() == engine),
            smallCases.limit(size / 3));
    Stream<ConformanceCase> randomCases =
        IntStream.range(0, size).mapToObj(index -> domains.get(index % 2).generateCase(random));
    return Stream.concat(fixedCases, randomCases).limit(size);
  }

  /** Returns a description such as "20000 cases of the core domain, seed 1". */
  public String formatDescription() {
    return Messages.formatCount(size, "case")
        + (isExtended ? " in and beyond" : " of")
        + " the core domain, seed "
        + seed;
  }
}
