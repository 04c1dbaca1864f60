package dev.nextup;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Records every call to a listener interface, with its arguments. */
public final class CallRecorder {
  private final List<String> calls = new ArrayList<>();

  /** Returns an implementation of {@code listenerType}, whose methods must all be void. */
  @SuppressWarnings("unchecked") // A class literal cannot carry the listener's type argument.
  public <L> L createListener(Class<? super L> listenerType) {
    return (L)
        Proxy.newProxyInstance(
            listenerType.getClassLoader(),
            new Class<?>[] {listenerType},
            (proxy, method, arguments) -> {
              calls.add(method.getName() + Arrays.toString(arguments));
              return null;
            });
  }

  /** Returns the calls since the previous drain. */
  public List<String> drainCalls() {
    List<String> drained = List.copyOf(calls);
    calls.clear();
    return drained;
  }
}
