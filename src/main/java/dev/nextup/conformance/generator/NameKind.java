package dev.nextup.conformance.generator;

import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.holds.Device;
import dev.nextup.holds.ModelTerms;
import dev.nextup.holds.Terms;
import dev.nextup.protocol.ConformanceCase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The kinds of name in a case, with the operations that list and replace them. */
public enum NameKind {
  JOB,
  PERSON,
  MODEL,
  DEVICE;

  /** Returns the distinct names of this kind in {@code testCase}, in order of first use. */
  public List<String> listNames(ConformanceCase testCase) {
    var names = new LinkedHashSet<String>();
    replaceNames(
        testCase,
        name -> {
          names.add(name);
          return name;
        });
    return List.copyOf(names);
  }

  /** Returns a canonical name of this kind that {@code testCase} does not use. */
  public String findUnusedName(ConformanceCase testCase) {
    return IdGenerator.streamUnusedIds(this, listNames(testCase)).findFirst().orElseThrow();
  }

  /** Returns how many names of this kind differ from the canonical id at their index. */
  public long countNonCanonical(ConformanceCase testCase) {
    List<String> names = listNames(testCase);
    return IntStream.range(0, names.size())
        .filter(index -> !names.get(index).equals(IdGenerator.getCanonicalId(this, index)))
        .count();
  }

  public ConformanceCase replaceNames(ConformanceCase testCase, UnaryOperator<String> mapper) {
    var stock = new ArrayList<>(testCase.stock());
    stock.replaceAll(
        device ->
            new Device(
                mapName(DEVICE, device.id(), mapper), mapName(MODEL, device.model(), mapper)));
    var events = new ArrayList<>(testCase.events());
    events.replaceAll(event -> event.withCommand(replaceNames(event.command(), mapper)));
    EngineConfig config = testCase.config();
    return new ConformanceCase(
        testCase.engine(),
        this == MODEL ? config.withTerms(replaceModels(config.terms(), mapper)) : config,
        stock,
        events);
  }

  private static Terms replaceModels(Terms terms, UnaryOperator<String> mapper) {
    var renamed = new HashMap<String, ModelTerms>();
    new TreeMap<>(terms.modelTerms())
        .forEach((model, overrides) -> renamed.put(mapper.apply(model), overrides));
    return withModelTerms(terms, renamed);
  }

  /** Returns {@code terms} with all its overrides replaced by {@code modelTerms}. */
  public static Terms withModelTerms(Terms terms, Map<String, ModelTerms> modelTerms) {
    return new Terms(
        terms.offerLength(),
        terms.loanLength(),
        terms.hours(),
        terms.oneLoanEach(),
        terms.renewals(),
        terms.autoReturn(),
        terms.loanLimit(),
        modelTerms);
  }

  public Command replaceNames(Command command, UnaryOperator<String> mapper) {
    return switch (command) {
      case Command.OfJob ofJob ->
          new Command.OfJob(
              ofJob.verb(), mapName(JOB, ofJob.job(), mapper), ofJob.token(), ofJob.priority());
      case Command.Resize resize -> resize;
      case Command.OfPerson ofPerson ->
          new Command.OfPerson(
              ofPerson.verb(),
              mapName(PERSON, ofPerson.person(), mapper),
              mapName(MODEL, ofPerson.model(), mapper),
              ofPerson.device() == null ? null : mapName(DEVICE, ofPerson.device(), mapper),
              ofPerson.priority());
      case Command.OfDevice ofDevice ->
          new Command.OfDevice(ofDevice.verb(), mapName(DEVICE, ofDevice.device(), mapper));
      case Command.Stock stock ->
          new Command.Stock(
              stock.supplies().stream().map(supply -> mapSupply(supply, mapper)).toList());
    };
  }

  private Command.Supply mapSupply(Command.Supply supply, UnaryOperator<String> mapper) {
    return new Command.Supply(
        mapName(MODEL, supply.model(), mapper),
        supply.devices().stream().map(id -> mapName(DEVICE, id, mapper)).toList());
  }

  private String mapName(NameKind kind, String name, UnaryOperator<String> mapper) {
    return kind == this ? mapper.apply(name) : name;
  }
}
