package dev.nextup.cucumber;

import io.cucumber.core.backend.CucumberInvocationTargetException;
import io.cucumber.core.backend.ParameterInfo;
import io.cucumber.core.backend.StepDefinition;
import io.cucumber.core.backend.TypeResolver;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Type;
import java.util.List;

/** The step definition of all statements that take the same kinds of arguments. */
record StatementDefinition(String pattern, List<Class<?>> argumentTypes) implements StepDefinition {
  private record Parameter(Type type) implements ParameterInfo {
    @Override
    public Type getType() {
      return type;
    }

    @Override
    public boolean isTransposed() {
      return false;
    }

    @Override
    public TypeResolver getTypeResolver() {
      return () -> type;
    }
  }

  @Override
  public void execute(Object[] arguments) {
    try {
      Nextup.getScenario().executeStep((String) arguments[0]);
    } catch (AssertionError e) {
      throw new CucumberInvocationTargetException(this, new InvocationTargetException(e));
    }
  }

  @Override
  public List<ParameterInfo> parameterInfos() {
    return argumentTypes.stream().<ParameterInfo>map(Parameter::new).toList();
  }

  @Override
  public String getPattern() {
    return pattern;
  }

  @Override
  public boolean isDefinedAt(StackTraceElement frame) {
    return frame.getClassName().equals(StatementDefinition.class.getName());
  }

  @Override
  public String getLocation() {
    return "nextup";
  }
}
