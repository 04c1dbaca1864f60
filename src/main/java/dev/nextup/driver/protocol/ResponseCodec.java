package dev.nextup.driver.protocol;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nextup.driver.Capability;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.Feature;
import dev.nextup.text.Messages;
import dev.nextup.text.SpellingSuggester;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Converts capabilities and results to responses and back. */
public final class ResponseCodec {
  private static final List<String> IMPLICIT_OPERATIONS =
      List.of(RequestCodec.HELLO, RequestCodec.RESET, RequestCodec.STATE);

  private ResponseCodec() {}

  static ObjectNode encodeHello(Set<Capability> capabilities) {
    List<String> names =
        Capability.getAll().stream()
            .filter(capabilities::contains)
            .map(Capability::getProtocolName)
            .toList();
    return Json.NODES.objectNode().set("supports", StateEncoder.encodeNames(names));
  }

  /** An unknown name is an error, because a misspelled one would leave its rules unchecked. */
  public static Set<Capability> decodeHello(JsonValue response) {
    var capabilitiesByName = new LinkedHashMap<String, Capability>();
    Capability.getAll()
        .forEach(capability -> capabilitiesByName.put(capability.getProtocolName(), capability));
    var capabilities = new LinkedHashSet<Capability>();
    for (JsonValue element : response.getProperty("supports").listElements()) {
      String name = element.getText();
      if (capabilitiesByName.containsKey(name)) {
        capabilities.add(capabilitiesByName.get(name));
      } else if (!IMPLICIT_OPERATIONS.contains(name)) {
        String hint = "expected one of " + String.join(", ", capabilitiesByName.keySet());
        throw new MalformedMessageException(
            "%s: unknown name %s; %s"
                .formatted(
                    element.path(),
                    Messages.quoteText(name),
                    SpellingSuggester.suggestOrElse(name, capabilitiesByName.keySet(), hint)));
      }
    }
    return capabilities;
  }

  static ObjectNode encodeResult(EventResult result) {
    ObjectNode response = Json.NODES.objectNode().put("accepted", result.accepted());
    return result.reason() == null ? response : response.put("reason", result.reason());
  }

  public static EventResult decodeResult(JsonValue response, Set<Capability> capabilities) {
    if (response.getProperty("accepted").getBoolean()) {
      return EventResult.ACCEPTED;
    }
    return EventResult.reject(
        capabilities.contains(Feature.REASON) ? response.getProperty("reason").getText() : null);
  }
}
