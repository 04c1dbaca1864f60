package dev.nextup.conformance.generator;

import dev.nextup.driver.Capability;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateField;
import dev.nextup.driver.Verb;
import dev.nextup.holds.Terms;
import dev.nextup.protocol.CaseReader;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.rules.Priority;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The set of cases that generators and the shrinker may produce.
 *
 * @param capabilities the verbs and features that cases may use
 * @param configFilter accepts the settings that the system can apply
 * @param isBatchForm whether cases are for the batch form, which has no races and exposes less
 *     state
 * @param isExtended whether cases may have large pools, large times and non-ASCII names
 */
public record CaseDomain(
    EngineKind engine,
    Set<Capability> capabilities,
    Predicate<EngineConfig> configFilter,
    boolean isBatchForm,
    boolean isExtended) {
  private static final Set<Capability> CORE_CAPABILITIES =
      Set.of(
          Verb.SUBMIT,
          Verb.COMPLETE,
          Verb.CANCEL,
          Verb.REQUEST,
          Verb.CLAIM,
          Feature.ADVANCE,
          Feature.TOKEN);

  /** Returns the core or the extended domain of the batch form. */
  public static CaseDomain ofBatchForm(EngineKind engine, boolean isExtended) {
    var capabilities = new HashSet<>(CORE_CAPABILITIES);
    if (isExtended) {
      capabilities.addAll(CaseReader.VERBS);
    }
    return new CaseDomain(
        engine,
        capabilities,
        config -> isExtended || config.terms().equals(Terms.DEFAULT),
        true,
        isExtended);
  }

  /**
   * Returns this domain without a random subset of its optional capabilities. With all of them in
   * every case, few cases would exercise any one rule in depth.
   */
  private CaseDomain pickSubdomain(RandomChoices random) {
    if (isBatchForm) {
      return this;
    }
    int retainedQuarterCount = random.pickInt(0, 1, 2, 2, 3);
    var retainedCapabilities = new HashSet<Capability>();
    for (Capability capability : Capability.getAll()) {
      boolean isAlwaysKept =
          capability instanceof StateField || CORE_CAPABILITIES.contains(capability);
      if (hasCapability(capability) && (isAlwaysKept || random.nextInt(4) < retainedQuarterCount)) {
        retainedCapabilities.add(capability);
      }
    }
    // The capabilities of each pair are mutually dependent.
    for (Set<Capability> pair :
        List.<Set<Capability>>of(
            Set.of(Verb.SUSPEND, Verb.RESUME),
            Set.of(Verb.RENEW, Feature.RENEWALS),
            Set.of(Verb.FAIL, Feature.ATTEMPTS))) {
      if (!Collections.disjoint(retainedCapabilities, pair)) {
        pair.stream().filter(this::hasCapability).forEach(retainedCapabilities::add);
      }
    }
    return new CaseDomain(
        engine, retainedCapabilities, configFilter, false, isExtended && random.isOneIn(2));
  }

  boolean hasCapability(Capability capability) {
    return capabilities.contains(capability);
  }

  /** Returns whether a command of {@code verb} may have an explicit token. */
  public boolean acceptsToken(Verb verb) {
    return verb.getOperands() == Verb.Operands.JOB_AND_TOKEN && hasCapability(Feature.TOKEN);
  }

  /** Returns the supported verbs of this domain's engine, in table order. */
  public List<Verb> listVerbs() {
    return Stream.of(Verb.values())
        .filter(verb -> verb.getEngine() == engine && hasCapability(verb))
        .toList();
  }

  int pickPriority(RandomChoices random) {
    return hasCapability(Feature.PRIORITY) ? random.pickInt(0, 0, 0, 1, 1, 2, 10, Priority.MAX) : 0;
  }

  /** Returns a random sequential case of random length. */
  public ConformanceCase generateCase(RandomChoices random) {
    CaseDomain subdomain = pickSubdomain(random);
    return switch (engine) {
      case POOL -> PoolCaseGenerator.generateCase(subdomain, random);
      case HOLDS -> new HoldQueueCaseGenerator(subdomain, random).generateCase();
    };
  }

  /** Returns a random sequential case with {@code eventCount} events. */
  public ConformanceCase generateCase(RandomChoices random, int eventCount) {
    CaseDomain subdomain = pickSubdomain(random);
    return switch (engine) {
      case POOL -> PoolCaseGenerator.generateCoreCase(subdomain, random, eventCount);
      case HOLDS -> new HoldQueueCaseGenerator(subdomain, random).generateCase(eventCount);
    };
  }
}
