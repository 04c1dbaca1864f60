package dev.nextup.driver.http;

import com.fasterxml.jackson.core.JsonPointer;
import dev.nextup.driver.Capability;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateField;
import dev.nextup.driver.Verb;
import dev.nextup.driver.protocol.OptionalSetting;
import dev.nextup.driver.protocol.RequestCodec;
import dev.nextup.driver.protocol.StateDecoder;
import java.net.URI;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A validated mapping file.
 *
 * @param baseUrl has no trailing slash
 * @param operations by protocol name; it includes {@code reset}
 */
public record HttpMapping(
    URI baseUrl,
    Map<String, Operation> operations,
    Rejection rejection,
    Map<StateField, StateQuery> state,
    Redactor redactor) {
  /** A request, and the values to capture from its response if it is accepted. */
  record Operation(RequestTemplate request, Map<String, JsonPointer> captures) {}

  /** The statuses that reject an event, with the pointer to the reason and its translations. */
  record Rejection(
      Set<Integer> statuses, @Nullable JsonPointer reason, Map<String, String> reasons) {}

  /** The query for one state field. {@code columns} are relative to each of the {@code items}. */
  record StateQuery(
      RequestTemplate request,
      JsonPointer items,
      @Nullable JsonPointer next,
      Map<String, JsonPointer> columns,
      Map<String, String> statuses) {
    boolean isPerModel() {
      return request.variableNames().contains("model");
    }
  }

  /** Reads {@code file}, with the variables of {@code environment}. */
  public static HttpMapping readFile(String file, Map<String, String> environment) {
    return new MappingParser(YamlNode.readFile(file), environment).parseMapping();
  }

  Operation getOperation(String name) {
    return Objects.requireNonNull(operations.get(name));
  }

  boolean usesVariable(String operation, String variable) {
    return operations.containsKey(operation)
        && getOperation(operation).request.variableNames().contains(variable);
  }

  /** Derives the service's capabilities from the mapped operations and state fields. */
  Set<Capability> deriveCapabilities() {
    var capabilities = new LinkedHashSet<Capability>(state.keySet());
    for (Verb verb : Verb.values()) {
      if (operations.containsKey(verb.getProtocolName())) {
        capabilities.add(verb);
      }
      for (Feature feature : Feature.values()) {
        String name = feature.getProtocolName();
        if (RequestCodec.listOptionalOperands(verb).contains(name)
            && usesVariable(verb.getProtocolName(), name)) {
          capabilities.add(feature);
        }
      }
    }
    Stream.of(OptionalSetting.values())
        .map(OptionalSetting::getFeature)
        .filter(setting -> usesVariable(RequestCodec.RESET, setting.getProtocolName()))
        .forEach(capabilities::add);
    if (operations.containsKey(RequestCodec.ADVANCE)) {
      capabilities.add(Feature.ADVANCE);
    }
    if (rejection.reason != null) {
      capabilities.add(Feature.REASON);
    }
    applyColumnFeatures(capabilities);
    return capabilities;
  }

  /**
   * Tokens and times are supported only if every mapped field with such a column has a pointer for
   * it.
   */
  private void applyColumnFeatures(Set<Capability> capabilities) {
    var incompleteFeatures = new HashSet<Feature>();
    state.forEach(
        (field, query) -> {
          for (String column : StateDecoder.listColumns(field)) {
            Feature feature = StateDecoder.findFeature(column);
            if (feature != null) {
              capabilities.add(feature);
              if (!query.columns.containsKey(column)) {
                incompleteFeatures.add(feature);
              }
            }
          }
        });
    capabilities.removeAll(incompleteFeatures);
  }
}
