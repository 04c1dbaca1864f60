package dev.nextup.cucumber;

import static java.util.stream.Collectors.joining;

import dev.nextup.language.ast.Statement;
import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.BackendProviderService;
import io.cucumber.core.backend.Container;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.Lookup;
import io.cucumber.core.backend.Snippet;
import io.cucumber.core.gherkin.DataTableArgument;
import io.cucumber.datatable.DataTable;
import io.cucumber.docstring.DocString;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Defines the steps of a suite that nextup can parse and that have no user-defined step definition.
 * Cucumber loads this class as a service; it does nothing unless the glue includes this package.
 */
public final class NextupBackendProvider implements BackendProviderService {
  @Override
  public Backend create(Lookup lookup, Container container, Supplier<ClassLoader> classLoader) {
    return new Backend() {
      @Override
      public void loadGlue(Glue glue, List<URI> gluePaths) {
        if (gluePaths.stream().anyMatch(NextupBackendProvider::includesThisPackage)) {
          var userSteps = new UserStepDefinitions();
          ServiceLoader.load(BackendProviderService.class, classLoader.get()).stream()
              .filter(provider -> provider.type().getName().startsWith("io.cucumber.java."))
              .forEach(
                  provider ->
                      provider
                          .get()
                          .create(lookup, container, classLoader)
                          .loadGlue(userSteps.createRecorder(), gluePaths));
          defineSteps(glue, userSteps);
        }
      }

      @Override
      public void buildWorld() {}

      @Override
      public void disposeWorld() {}

      @Override
      public @Nullable Snippet getSnippet() {
        return null;
      }
    };
  }

  private static boolean includesThisPackage(URI gluePath) {
    String prefix = gluePath.getSchemeSpecificPart().replaceAll("^/+|/+$", "").replace('/', '.');
    return prefix.isEmpty() || (NextupSteps.class.getPackageName() + ".").startsWith(prefix + ".");
  }

  /**
   * A definition must declare its table or doc string, so there is one for each kind of argument.
   */
  private static void defineSteps(Glue glue, UserStepDefinitions userSteps) {
    var allTexts = new TreeSet<String>();
    var typesByText = new HashMap<String, List<Class<?>>>();
    for (SuiteFeatures.SuiteStep step : SuiteFeatures.listSteps()) {
      allTexts.add(step.text());
      // Where a text occurs with different arguments, only one use is valid.
      boolean isValid =
          step.statements().stream()
              .noneMatch(statement -> statement.statement() instanceof Statement.Invalid);
      if (step.syntaxError() == null && (isValid || !typesByText.containsKey(step.text()))) {
        typesByText.put(
            step.text(),
            step.argument() == null
                ? List.of(String.class)
                : List.of(
                    String.class,
                    step.argument() instanceof DataTableArgument
                        ? DataTable.class
                        : DocString.class));
      }
    }
    var textsByArguments = new HashMap<List<Class<?>>, Set<String>>();
    typesByText.forEach(
        (text, types) -> textsByArguments.computeIfAbsent(types, key -> new TreeSet<>()).add(text));
    textsByArguments.forEach(
        (types, texts) -> {
          texts.removeIf(userSteps::definesStep);
          if (!texts.isEmpty()) {
            glue.addStepDefinition(new StatementDefinition(formatPattern(texts, allTexts), types));
          }
        });
  }

  /** Cucumber compiles the pattern for each scenario, so it lists the smaller of the two sets. */
  private static String formatPattern(Set<String> texts, Set<String> allTexts) {
    if (2 * texts.size() <= allTexts.size()) {
      return "^(" + formatAlternatives(texts.stream()) + ")$";
    }
    return "^(?!(?:"
        + formatAlternatives(allTexts.stream().filter(text -> !texts.contains(text)))
        + ")$)([\\s\\S]*)$";
  }

  private static String formatAlternatives(Stream<String> texts) {
    return texts.map(text -> text.replaceAll("\\p{Punct}", "\\\\$0")).collect(joining("|"));
  }
}
