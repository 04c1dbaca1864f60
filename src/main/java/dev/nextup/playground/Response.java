package dev.nextup.playground;

import static java.net.HttpURLConnection.HTTP_OK;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;

/** An HTTP response. */
record Response(int status, String contentType, String body) {
  private static final ObjectMapper JSON = new ObjectMapper();

  static Response of(String contentType, String body) {
    return new Response(HTTP_OK, contentType, body);
  }

  static Response ofJson(Object value) {
    try {
      return of("application/json", JSON.writeValueAsString(value));
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }

  static Response ofError(int status, String message) {
    return new Response(status, "text/plain", message + "\n");
  }
}
