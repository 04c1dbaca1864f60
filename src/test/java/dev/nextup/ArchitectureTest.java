package dev.nextup;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final int MAX_FILES_PER_PACKAGE = 16;
  private static final Pattern PACKAGE_ROW = Pattern.compile("\\| (`[a-z.`, ]+`) \\|.*");
  private static final JavaClasses MAIN_CLASSES =
      new ClassFileImporter().importPath("target/classes");

  /** Reads the layer table of docs/architecture.md. A name includes its unlisted subpackages. */
  private static List<List<String>> readLayers() throws IOException {
    return Files.readAllLines(Path.of("docs/architecture.md")).stream()
        .map(PACKAGE_ROW::matcher)
        .filter(Matcher::matches)
        .map(row -> List.of(row.group(1).replace("`", "").split(", ")))
        .toList();
  }

  @Test
  void packagesDependOnlyOnEarlierLayers() throws IOException {
    var layerIndexes = new TreeMap<String, Integer>();
    List<List<String>> layers = readLayers();
    layers.forEach(
        layer ->
            layer.forEach(
                name -> layerIndexes.put("dev.nextup." + name + ".", layers.indexOf(layer))));
    Function<JavaClass, String> findComponent =
        type ->
            layerIndexes.descendingKeySet().stream()
                .filter((type.getPackageName() + ".")::startsWith)
                .findFirst()
                .orElseThrow(() -> new AssertionError(type.getPackageName() + " is in no layer"));
    var violations = new TreeSet<String>();
    for (JavaClass origin : MAIN_CLASSES) {
      String component = findComponent.apply(origin);
      for (JavaClass target : listDependencies(origin)) {
        if (isMainClass(target)
            && !findComponent.apply(target).equals(component)
            && layerIndexes.get(findComponent.apply(target)) >= layerIndexes.get(component)) {
          violations.add(origin.getName() + " -> " + target.getName());
        }
      }
    }
    assertThat(violations).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"driver", "language", "interpreter", "report"})
  void subpackagesHaveNoCycles(String name) {
    SlicesRuleDefinition.slices()
        .matching("dev.nextup." + name + ".(*)..")
        .should()
        .beFreeOfCycles()
        .check(MAIN_CLASSES);
  }

  @Test
  void packageFileCountsAreWithinLimit() throws IOException {
    try (Stream<Path> paths = Files.walk(Path.of("src/main/java"))) {
      Map<Path, Long> fileCounts =
          paths
              .filter(
                  path -> path.toString().endsWith(".java") && !path.endsWith("package-info.java"))
              .collect(Collectors.groupingBy(Path::getParent, Collectors.counting()));
      assertThat(fileCounts)
          .allSatisfy(
              (directory, count) ->
                  assertThat(count).as("%s", directory).isLessThanOrEqualTo(MAX_FILES_PER_PACKAGE));
    }
  }

  @Test
  void enginesUseOnlyTheStandardLibrary() {
    classes()
        .that()
        .resideInAnyPackage("dev.nextup.rules", "dev.nextup.pool", "dev.nextup.holds")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "dev.nextup..",
            "java.lang..",
            "java.util",
            "java.util.function",
            "java.util.stream",
            "org.jspecify..")
        .check(MAIN_CLASSES);
  }

  @Test
  void antlrIsUsedOnlyByTheLanguagePackages() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.nextup.language..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.antlr..", "dev.nextup.language.grammar")
        .check(MAIN_CLASSES);
  }

  /**
   * Projects that use the glue do not get the optional dependencies. The two transports are loaded
   * only if a suite names such a driver, and then a missing library is reported.
   */
  @Test
  void glueDependsOnNoOptionalLibrary() {
    var pending = new ArrayDeque<JavaClass>();
    MAIN_CLASSES.stream()
        .filter(type -> type.getPackageName().equals("dev.nextup.cucumber"))
        .forEach(pending::add);
    var reached = new HashSet<>(pending);
    while (!pending.isEmpty()) {
      for (JavaClass target : listDependencies(pending.remove())) {
        if (reached.add(target)
            && isMainClass(target)
            && !target.getPackageName().matches("dev\\.nextup\\.driver\\.(http|process)")) {
          pending.add(target);
        }
      }
    }
    assertThat(reached)
        .map(JavaClass::getPackageName)
        .contains("dev.nextup.report")
        .allMatch(
            name ->
                name.matches("|(dev\\.nextup|java|org\\.jspecify|org\\.antlr|io\\.cucumber)\\..*"));
  }

  private static List<JavaClass> listDependencies(JavaClass type) {
    return type.getDirectDependenciesFromSelf().stream()
        .map(Dependency::getTargetClass)
        .map(JavaClass::getBaseComponentType)
        .toList();
  }

  private static boolean isMainClass(JavaClass type) {
    return type.getPackageName().startsWith("dev.nextup");
  }
}
