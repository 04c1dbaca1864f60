package dev.nextup.driver.http;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nextup.driver.DriverException;
import dev.nextup.driver.StateField;
import dev.nextup.driver.http.HttpMapping.StateQuery;
import dev.nextup.driver.http.HttpTransport.Exchange;
import dev.nextup.driver.http.RequestTemplate.Request;
import dev.nextup.driver.protocol.DriverConnection;
import dev.nextup.driver.protocol.Json;
import dev.nextup.driver.protocol.JsonValue;
import dev.nextup.driver.protocol.MalformedMessageException;
import dev.nextup.driver.protocol.StateDecoder;
import dev.nextup.subprocess.Deadline;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the state once. Fields that are mapped to the same request share its response. */
final class StateFetcher {
  private static final int MAX_PAGES = 10_000;

  private record Page(Exchange exchange, JsonValue body) {}

  private final HttpMapping mapping;
  private final HttpTransport transport;
  private final ObjectNode clockVariables;
  private final UnaryOperator<String> nameRedactor;
  private final Map<Request, Page> pages = new HashMap<>();
  private @Nullable Exchange currentExchange;

  StateFetcher(
      HttpMapping mapping,
      HttpTransport transport,
      ObjectNode clockVariables,
      UnaryOperator<String> nameRedactor) {
    this.mapping = mapping;
    this.transport = transport;
    this.clockVariables = clockVariables;
    this.nameRedactor = nameRedactor;
  }

  /**
   * Reads {@code field} into {@code decoder}, for each of {@code models} if the query is per model.
   */
  void fetchField(StateField field, Collection<String> models, StateDecoder decoder) {
    StateQuery query = Objects.requireNonNull(mapping.state().get(field));
    try {
      var rows = new ArrayList<StateDecoder.Row>();
      if (query.isPerModel()) {
        for (String model : models) {
          rows.addAll(fetchRows(query, clockVariables.deepCopy().put("model", model)));
        }
      } else {
        rows.addAll(fetchRows(query, clockVariables));
      }
      decoder.setField(field, rows);
    } catch (MalformedMessageException e) {
      throw transport.createFailure(
          "malformed response for state." + field.getProtocolName() + ": " + e.getMessage(),
          Objects.requireNonNull(currentExchange));
    }
  }

  /** One timeout and one size limit apply to all pages together. */
  private List<StateDecoder.Row> fetchRows(StateQuery query, ObjectNode variables) {
    Deadline deadline = transport.createDeadline();
    Request request = Objects.requireNonNull(query.request().renderRequest(variables));
    var rows = new ArrayList<StateDecoder.Row>();
    var visitedUrls = new HashSet<URI>();
    long totalLength = 0;
    Page page = fetchPage(request, null, deadline);
    while (true) {
      for (JsonValue item : page.body.resolvePointer(query.items()).listElements()) {
        rows.add(createRow(query, variables, item, page.exchange));
      }
      URI next = findNextUrl(query, page);
      if (next == null) {
        return rows;
      }
      visitedUrls.add(page.exchange.url());
      totalLength += page.exchange.body().length();
      if (visitedUrls.contains(next)) {
        throw transport.createFailure("next refers to a page that was already read", page.exchange);
      } else if (totalLength > DriverConnection.MAX_RESPONSE_BYTES) {
        throw transport.createFailure(BoundedBodySubscriber.SIZE_ERROR, page.exchange);
      } else if (visitedUrls.size() == MAX_PAGES || deadline.hasExpired()) {
        throw createPaginationFailure(visitedUrls.size(), page);
      }
      try {
        page = fetchPage(request.withTarget(formatTarget(next)), next, deadline);
      } catch (DriverException e) {
        throw deadline.hasExpired() ? createPaginationFailure(visitedUrls.size(), page) : e;
      }
    }
  }

  private DriverException createPaginationFailure(int pageCount, Page lastPage) {
    return transport.createFailure(
        "the pages did not end within %s or the limit of %d pages; %d were read"
            .formatted(transport.formatTimeout(), MAX_PAGES, pageCount),
        lastPage.exchange);
  }

  private Page fetchPage(Request request, @Nullable URI url, Deadline deadline) {
    Page page = pages.get(request);
    if (page == null) {
      Exchange exchange =
          url == null
              ? transport.sendRequest(request, deadline)
              : transport.sendRequest(request, url, deadline);
      if (!exchange.isSuccessful()) {
        throw transport.createFailure("unexpected HTTP status " + exchange.status(), exchange);
      }
      currentExchange = exchange;
      page = new Page(exchange, JsonValue.parseText(exchange.body()));
      pages.put(request, page);
    }
    currentExchange = page.exchange;
    return page;
  }

  private @Nullable URI findNextUrl(StateQuery query, Page page) {
    JsonValue next = query.next() == null ? null : page.body.resolvePointer(query.next());
    if (next == null || !next.isPresent() || next.getText().isEmpty()) {
      return null;
    }
    try {
      URI current = page.exchange.url();
      // URI.resolve drops the last path segment for a reference that is only a query.
      String prefix = next.getText().startsWith("?") ? current.getRawPath() : "";
      URI url = current.resolve(new URI(prefix + next.getText()));
      if (!HttpTransport.formatOrigin(url).equals(HttpTransport.formatOrigin(mapping.baseUrl()))) {
        throw next.createTypeError("a URL with the origin of baseUrl");
      }
      return url;
    } catch (URISyntaxException e) {
      throw next.createTypeError("a URL");
    }
  }

  /** The path of the base URL is omitted, because it may come from the environment. */
  private String formatTarget(URI url) {
    String basePath = mapping.baseUrl().getRawPath();
    String path = url.getRawPath();
    return (path.startsWith(basePath) ? path.substring(basePath.length()) : path)
        + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery());
  }

  private StateDecoder.Row createRow(
      StateQuery query, ObjectNode variables, JsonValue item, Exchange exchange) {
    return column -> {
      currentExchange = exchange;
      JsonPointer pointer = query.columns().get(column);
      if (pointer == null) {
        return new JsonValue(variables.path(column), item.path());
      }
      JsonValue cell = item.resolvePointer(pointer);
      if (column.equals("status")) {
        return replaceText(cell, query.statuses().getOrDefault(cell.getText(), cell.getText()));
      }
      return cell.node().isTextual() && StateDecoder.findFeature(column) == null
          ? replaceText(cell, nameRedactor.apply(cell.getText()))
          : cell;
    };
  }

  private static JsonValue replaceText(JsonValue cell, String text) {
    return new JsonValue(Json.NODES.textNode(text), cell.path());
  }
}
