package dev.nextup.driver.http;

import com.fasterxml.jackson.core.JsonPointer;
import dev.nextup.driver.StateField;
import dev.nextup.driver.Verb;
import dev.nextup.driver.http.HttpMapping.Operation;
import dev.nextup.driver.http.HttpMapping.Rejection;
import dev.nextup.driver.http.HttpMapping.StateQuery;
import dev.nextup.driver.protocol.ConfigCodec;
import dev.nextup.driver.protocol.Json;
import dev.nextup.driver.protocol.OptionalSetting;
import dev.nextup.driver.protocol.RequestCodec;
import dev.nextup.driver.protocol.StateDecoder;
import dev.nextup.rules.Verdict;
import dev.nextup.text.Integers;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Validates a whole mapping file, so that an error in it is found before any request is sent. */
final class MappingParser {
  private static final List<String> CLOCK_VARIABLES = List.of("minute", "timestamp");
  private static final int MIN_REJECTION_STATUS = 300;
  private static final int MAX_REJECTION_STATUS = 599;
  private static final int MAX_PORT = 65_535;

  private final YamlNode root;
  private final Map<String, String> environment;
  private final Redactor redactor = new Redactor();
  private Map<String, Template> commonHeaders = Map.of();

  MappingParser(YamlNode root, Map<String, String> environment) {
    this.root = root;
    this.environment = environment;
  }

  HttpMapping parseMapping() {
    root.getEntries(List.of("baseUrl", "headers", "operations", "rejection", "state"));
    URI baseUrl = parseBaseUrl(root.requireEntry("baseUrl", "for example, baseUrl: ${LAB_URL}"));
    commonHeaders =
        createTemplateParser(List.of("job", "person", "model", "device")).parseHeaders(root);
    return new HttpMapping(
        baseUrl,
        parseOperations(root.requireEntry("operations", "map reset and at least one event")),
        root.findEntry("rejection")
            .map(MappingParser::parseRejection)
            .orElse(new Rejection(Set.of(), null, Map.of())),
        root.findEntry("state").map(this::parseState).orElse(Map.of()),
        redactor);
  }

  private RequestTemplateParser createTemplateParser(Collection<String> variables) {
    return new RequestTemplateParser(
        environment,
        redactor,
        Stream.concat(variables.stream(), CLOCK_VARIABLES.stream()).toList());
  }

  private URI parseBaseUrl(YamlNode source) {
    String text =
        new RequestTemplateParser(environment, redactor, List.of())
            .parseTemplate(source, source.getText())
            .renderText(Json.NODES.objectNode(), UnaryOperator.identity());
    String problem = "expected an http or https URL with no user, query or fragment";
    String hint = "for example http://127.0.0.1:8080/api; credentials belong in headers";
    try {
      var url = new URI(Objects.requireNonNull(text).strip().replaceAll("/+$", ""));
      if (!("http".equals(url.getScheme()) || "https".equals(url.getScheme()))
          || url.getHost() == null
          || url.getPort() > MAX_PORT
          || Stream.of(url.getRawUserInfo(), url.getRawQuery(), url.getRawFragment())
              .anyMatch(Objects::nonNull)) {
        throw source.createError(problem, hint);
      }
      return url;
    } catch (URISyntaxException e) {
      throw source.createError(problem, hint);
    }
  }

  private Map<String, Operation> parseOperations(YamlNode source) {
    var names = new ArrayList<>(List.of(RequestCodec.RESET, RequestCodec.ADVANCE));
    Stream.of(Verb.values()).map(Verb::getProtocolName).forEach(names::add);
    Map<String, YamlNode> entries = source.getEntries(names);
    var operations = new LinkedHashMap<String, Operation>();
    YamlNode reset =
        source.requireEntry(RequestCodec.RESET, "each scenario must start from an empty system");
    operations.put(RequestCodec.RESET, parseOperation(reset, listSettingVariables(), false));
    source
        .findEntry(RequestCodec.ADVANCE)
        .ifPresent(
            entry -> operations.put(RequestCodec.ADVANCE, parseOperation(entry, List.of(), false)));
    for (Verb verb : Verb.values()) {
      YamlNode entry = entries.get(verb.getProtocolName());
      if (entry != null) {
        Set<String> variables = listOperands(verb);
        variables.addAll(listCapturedNames(verb, entries));
        operations.put(
            verb.getProtocolName(), parseOperation(entry, variables, Captures.isSupported(verb)));
      }
    }
    return operations;
  }

  private static List<String> listSettingVariables() {
    var variables = new ArrayList<>(ConfigCodec.REQUIRED_SETTINGS);
    for (OptionalSetting setting : OptionalSetting.values()) {
      variables.add(setting.getFeature().getProtocolName());
    }
    Stream.of("open", "close", "weekdaysOnly").forEach(key -> variables.add("openingHours." + key));
    return variables;
  }

  private static Set<String> listOperands(Verb verb) {
    var operands = new LinkedHashSet<>(RequestCodec.listRequiredOperands(verb));
    operands.addAll(RequestCodec.listOptionalOperands(verb));
    return operands;
  }

  /** Returns the names that are captured by operations with the same subject as {@code verb}. */
  private static Set<String> listCapturedNames(Verb verb, Map<String, YamlNode> entries) {
    var names = new LinkedHashSet<String>();
    for (Verb other : Verb.values()) {
      YamlNode entry = entries.get(other.getProtocolName());
      if (entry == null
          || !RequestCodec.listRequiredOperands(other)
              .equals(RequestCodec.listRequiredOperands(verb))) {
        continue;
      }
      entry
          .getEntriesOf("capture")
          .forEach(
              (name, pointer) -> {
                if (!name.matches("[A-Za-z_]\\w*")
                    || listOperands(verb).contains(name)
                    || CLOCK_VARIABLES.contains(name)) {
                  throw pointer.createError(
                      "expected an identifier that is not a field of a request",
                      "for example, capture: {holdId: /id}");
                }
                names.add(name);
              });
    }
    return names;
  }

  private Operation parseOperation(
      YamlNode entry, Collection<String> variables, boolean allowsCapture) {
    var keys = new ArrayList<>(RequestTemplateParser.KEYS);
    if (allowsCapture) {
      keys.add("capture");
    }
    entry.getEntries(keys);
    var captures = new LinkedHashMap<String, JsonPointer>();
    entry.getEntriesOf("capture").forEach((name, path) -> captures.put(name, parsePointer(path)));
    return new Operation(
        createTemplateParser(variables).parseRequest(entry, commonHeaders), captures);
  }

  private static Rejection parseRejection(YamlNode source) {
    source.getEntries(List.of("status", "reason", "reasons"));
    var statuses = new HashSet<Integer>();
    for (YamlNode status :
        source.requireEntry("status", "for example, status: [404, 409]").listElements()) {
      long code =
          Integers.requireInteger(
              "HTTP status",
              status.getText(),
              MIN_REJECTION_STATUS,
              MAX_REJECTION_STATUS,
              problem -> status.createError(problem, "a 2xx status always means accepted"));
      statuses.add((int) code);
    }
    if (source.findEntry("reasons").isPresent()) {
      source.requireEntry("reason", "reasons translates the value that reason points to");
    }
    return new Rejection(
        statuses,
        source.findEntry("reason").map(MappingParser::parsePointer).orElse(null),
        parseTranslations(source.getEntriesOf("reasons"), "reason", Verdict.getReasons()));
  }

  private static Map<String, String> parseTranslations(
      Map<String, YamlNode> entries, String kind, List<String> validValues) {
    var translations = new LinkedHashMap<String, String>();
    entries.forEach(
        (code, value) -> {
          if (!validValues.contains(value.getText())) {
            throw value.createUnknownNameError(kind, value.getText(), validValues);
          }
          translations.put(code, value.getText());
        });
    return translations;
  }

  private Map<StateField, StateQuery> parseState(YamlNode source) {
    source.getEntries(Stream.of(StateField.values()).map(StateField::getProtocolName).toList());
    var queries = new EnumMap<StateField, StateQuery>(StateField.class);
    for (StateField field : StateField.values()) {
      source
          .findEntry(field.getProtocolName())
          .ifPresent(entry -> queries.put(field, parseStateQuery(field, entry)));
    }
    return queries;
  }

  private StateQuery parseStateQuery(StateField field, YamlNode entry) {
    List<String> columnNames = StateDecoder.listColumns(field);
    var keys = new ArrayList<>(RequestTemplateParser.KEYS);
    keys.addAll(List.of("items", "next"));
    keys.addAll(columnNames);
    if (field == StateField.ENDED) {
      keys.add("statuses");
    }
    Map<String, YamlNode> entries = entry.getEntries(keys);
    RequestTemplate request =
        createTemplateParser(columnNames.contains("job") ? List.of() : List.of("model"))
            .parseRequest(entry, commonHeaders);
    var columns = new LinkedHashMap<String, JsonPointer>();
    for (String column : columnNames) {
      if (entries.containsKey(column)
          || (StateDecoder.findFeature(column) == null
              && !request.variableNames().contains(column))) {
        String hint = "add a JSON Pointer into each item, such as " + column + ": /" + column;
        columns.put(column, parsePointer(entry.requireEntry(column, hint)));
      }
    }
    return new StateQuery(
        request,
        parsePointer(
            entry.requireEntry("items", "add a JSON Pointer to the list; \"\" is the whole body")),
        entry.findEntry("next").map(MappingParser::parsePointer).orElse(null),
        columns,
        parseTranslations(entry.getEntriesOf("statuses"), "status", StateDecoder.FINAL_STATUSES));
  }

  private static JsonPointer parsePointer(YamlNode source) {
    String text = source.getText();
    if (!text.isEmpty() && !text.startsWith("/")) {
      throw source.createError(
          "expected a JSON Pointer, which starts with /",
          "did you mean /" + text.replaceFirst("^\\$?\\.", "").replace('.', '/') + "?");
    }
    return JsonPointer.compile(text);
  }
}
