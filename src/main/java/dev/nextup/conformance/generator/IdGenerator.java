package dev.nextup.conformance.generator;

import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Generates canonical ids, and families of ids that expose bugs in storing, comparing and sorting.
 * No two people, models or devices differ only in letter case, because scenarios ignore it.
 */
public final class IdGenerator {
  private static final List<String> PEOPLE =
      splitWords("ana ben cy dee eli fay gus hal ivy jo kim lou");
  private static final List<String> MODELS = splitWords("pixel ipad galaxy");

  private static final Map<NameKind, List<String>> FAMILIES =
      Map.of(
          NameKind.JOB,
          List.of(
              "a A b B aa aA Aa AA",
              "a ab abc abcd b bc ba abcdefgh",
              "job_0001 job_0002 Job_0001 job-0001 job_000 job0001 kob_0001 job_0010",
              "10 2 1 01 0 00 -1 1e1 001 -0 0x1",
              "- _ -- __ a- -a a_ _a a a-b a_b",
              "a a1 a11 a2 a-1 a_1 1 1a a12",
              // These collide under String.hashCode, or as sets of letters.
              "Aa BB AaAa BBBB AaBB BBAa aA",
              "null toString valueOf None true false length NaN nil submit"),
          NameKind.PERSON,
          List.of(
              "an ana anna anabel a hana anap Ann nan",
              "10 2 1 01 0 p1 p10 p11 p2",
              "Zoe adam Bea zed Aa BB O'Hara a.b a-b a_b",
              "constructor __proto__ toString null None true pixel dev1",
              "tester_0001 tester_0002 tester_0010 tester_00011 tester_0003"),
          NameKind.MODEL,
          List.of(
              "pixel pixel8 ixel",
              "Pixel-8 Pixel_8 Pixel8",
              "11 111 0",
              "constructor valueOf undefined"),
          NameKind.DEVICE,
          List.of(
              "dev2 dev10 dev1 dev9 dev11 dev100 dev20",
              "a Z B c Y d _e",
              "9 10 1 100 02 2 20",
              "d-2 d_1 d3 d.4 d d-10 dA",
              "phone-lab-2 phone-lab-10 Phone-lab-3 phone-lab-1 phone-lab-02"));

  /** For the extended domain. UTF-16 order puts letters above U+FFFF before full-width ones. */
  private static final List<String> EXTENDED_FAMILY =
      List.of("ｚ", "𝒜", "é", "e", "z", "Ω", "电话", "𠮷", "a b", "a,b", "a:b", "q\"", "b\\n", "<&>");

  private IdGenerator() {}

  /**
   * Returns the canonical id at {@code index}. Device ids sort identically under every common
   * order.
   */
  public static String getCanonicalId(NameKind kind, int index) {
    return switch (kind) {
      case JOB -> index < 26 ? Character.toString('a' + index) : "j" + index;
      case PERSON -> index < PEOPLE.size() ? PEOPLE.get(index) : "person" + index;
      case MODEL -> index < MODELS.size() ? MODELS.get(index) : "model" + index;
      case DEVICE -> "dev" + (index < 8 ? index + 1 : 900_000 + index);
    };
  }

  /**
   * Returns the canonical ids that are not in {@code usedIds}, ignoring case, as an infinite
   * stream.
   */
  static Stream<String> streamUnusedIds(NameKind kind, List<String> usedIds) {
    Set<String> folded = usedIds.stream().map(Names::foldCase).collect(Collectors.toSet());
    return Stream.iterate(0, index -> index + 1)
        .map(index -> getCanonicalId(kind, index))
        .filter(id -> !folded.contains(id));
  }

  static List<String> generateIds(
      NameKind kind, int count, boolean isExtended, RandomChoices random) {
    var ids = new ArrayList<String>();
    if (!random.isOneIn(3)) {
      List<String> family = splitWords(random.pickOne(Objects.requireNonNull(FAMILIES.get(kind))));
      ids.addAll(random.shuffleCopy(isExtended && random.isOneIn(3) ? EXTENDED_FAMILY : family));
    }
    ids.addAll(streamUnusedIds(kind, ids).limit(Math.max(0, count - ids.size())).toList());
    return random.shuffleCopy(ids.subList(0, count));
  }

  private static List<String> splitWords(String text) {
    return List.of(text.split(" ", -1));
  }
}
