package dev.nextup.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nextup.io.InvalidInputException;
import dev.nextup.text.Messages;
import dev.nextup.text.Whitespace;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/**
 * JSON-RPC with a table of handlers. LSP4J's launcher is not used, because at start-up it reflects
 * on every method of the protocol and generates proxy classes.
 */
final class RpcConnection {
  private final Map<String, JsonRpcMethod> methods = new HashMap<>();
  private final Map<String, Function<Object, CompletableFuture<?>>> requestHandlers =
      new HashMap<>();
  private final Map<String, Consumer<Object>> notificationHandlers = new HashMap<>();
  private final MessageJsonHandler json = new MessageJsonHandler(methods);
  private final Writer out;
  private final RemoteEndpoint remote;
  private final StreamMessageProducer reader;

  RpcConnection(InputStream in, Writer out) {
    this.out = out;
    remote = new RemoteEndpoint(this::writeMessage, new Dispatcher());
    json.setMethodProvider(remote);
    reader =
        new StreamMessageProducer(new BufferedInputStream(in), json, remote) {
          @Override
          protected void fireError(Throwable error) {
            throw new InvalidInputException(
                "lsp: invalid message: "
                    + Messages.truncateText(
                        Whitespace.collapseWhitespace(String.valueOf(error.getMessage())), 200),
                "an editor starts this command and writes its input; see docs/editors.md");
          }
        };
  }

  /** Registers a handler, which is called on the reading thread and must not block. */
  <P> void addRequestHandler(
      String method, Class<P> type, Function<P, CompletableFuture<?>> handler) {
    methods.put(method, JsonRpcMethod.request(method, Object.class, type));
    requestHandlers.put(method, params -> handler.apply(type.cast(params)));
  }

  <P> void addNotificationHandler(String method, Class<P> type, Consumer<P> handler) {
    methods.put(method, JsonRpcMethod.notification(method, type));
    notificationHandlers.put(method, params -> handler.accept(type.cast(params)));
  }

  /** Dispatches messages until the input ends or a handler calls {@link #close}. */
  void dispatchMessages() {
    reader.listen(remote);
  }

  void close() {
    reader.close();
  }

  void sendNotification(String method, Object params) {
    remote.notify(method, params);
  }

  /** Sends a request whose response is not needed. */
  @SuppressWarnings("FutureReturnValueIgnored")
  void sendRequest(String method) {
    remote.request(method, null);
  }

  static ResponseErrorException createError(ResponseErrorCode code, String message) {
    return new ResponseErrorException(new ResponseError(code, message, null));
  }

  private void writeMessage(Message message) {
    String body = json.serialize(message);
    synchronized (out) {
      try {
        out.write("Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body);
        out.flush();
      } catch (IOException e) {
        throw new JsonRpcException(e);
      }
    }
  }

  private final class Dispatcher implements Endpoint {
    @Override
    public CompletableFuture<?> request(String method, Object params) {
      Function<Object, CompletableFuture<?>> handler = requestHandlers.get(method);
      if (handler == null) {
        return CompletableFuture.failedFuture(
            createError(ResponseErrorCode.MethodNotFound, "unsupported method " + method));
      }
      try {
        return handler.apply(params);
      } catch (RuntimeException e) {
        return CompletableFuture.failedFuture(
            createError(ResponseErrorCode.InvalidParams, formatParamsError(method, e)));
      }
    }

    @Override
    public void notify(String method, Object params) {
      try {
        notificationHandlers.getOrDefault(method, ignored -> {}).accept(params);
      } catch (RuntimeException e) {
        sendNotification(
            "window/logMessage",
            new MessageParams(MessageType.Error, formatParamsError(method, e)));
      }
    }

    /**
     * Handlers on the reading thread only unpack their parameters, so they fail for no other
     * reason.
     */
    private static String formatParamsError(String method, RuntimeException cause) {
      return "invalid params for " + method + ": " + cause;
    }
  }
}
