package dev.nextup.cucumber;

import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.ParameterTypeDefinition;
import io.cucumber.core.backend.StepDefinition;
import io.cucumber.cucumberexpressions.CucumberExpressionException;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * User-defined step definitions. They take precedence for a step that nextup can also parse, such
 * as "I have 5 cukes".
 */
final class UserStepDefinitions {
  private final ParameterTypeRegistry parameterTypes = new ParameterTypeRegistry(Locale.ENGLISH);
  private final List<String> expressions = new ArrayList<>();
  private @Nullable List<Pattern> patterns;

  /**
   * Returns a glue that records steps and parameter types. A dynamic proxy is compatible with every
   * Cucumber 7 version.
   */
  Glue createRecorder() {
    return (Glue)
        Proxy.newProxyInstance(
            Glue.class.getClassLoader(),
            new Class<?>[] {Glue.class},
            (proxy, method, arguments) -> {
              if (arguments[0] instanceof StepDefinition step) {
                expressions.add(step.getPattern());
              } else if (arguments[0] instanceof ParameterTypeDefinition type) {
                parameterTypes.defineParameterType(type.parameterType());
              }
              return null;
            });
  }

  boolean definesStep(String text) {
    if (patterns == null) {
      patterns = expressions.stream().flatMap(this::compileExpression).toList();
    }
    return patterns.stream().anyMatch(pattern -> pattern.matcher(text).matches());
  }

  private Stream<Pattern> compileExpression(String expression) {
    try {
      return Stream.of(
          new ExpressionFactory(parameterTypes).createExpression(expression).getRegexp());
    } catch (CucumberExpressionException reportedByCucumber) {
      return Stream.empty();
    }
  }
}
