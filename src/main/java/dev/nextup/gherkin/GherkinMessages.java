package dev.nextup.gherkin;

import static java.util.Objects.requireNonNull;

import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import io.cucumber.messages.IdGenerator;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.Source;
import io.cucumber.messages.types.SourceMediaType;
import io.cucumber.messages.types.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The Cucumber messages of a .feature or .scenario file: a syntax tree and its pickles. */
public final class GherkinMessages {
  private static final String LANGUAGE = "en";

  private final SyntaxIndex index = new SyntaxIndex();
  private final List<Envelope> documentMessages = new ArrayList<>();
  private final Map<Integer, Pickle> picklesByLine = new HashMap<>();

  private GherkinMessages(String file, String text, List<Envelope> messages) {
    documentMessages.add(
        Envelope.of(new Source(file, text, SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_PLAIN)));
    for (Envelope message : messages) {
      message
          .getGherkinDocument()
          .flatMap(GherkinDocument::getFeature)
          .ifPresent(index::addFeature);
      message
          .getPickle()
          .ifPresentOrElse(
              pickle ->
                  picklesByLine.put(
                      index.getPosition(pickle.getAstNodeIds().getLast()).line(), pickle),
              () -> documentMessages.add(message));
    }
  }

  /** Describes the feature {@code document}, with its keywords normalized. */
  public static GherkinMessages ofFeature(ScenarioDocument document, IdGenerator ids) {
    String file = document.file();
    String text = new NormalizedFeatureSource(file, document.text()).getNormalizedText();
    return new GherkinMessages(file, text, FeatureFileParser.parseEnvelopes(file, text, true, ids));
  }

  /** Describes {@code scenarios}, which share a background, as a feature named after its file. */
  public static GherkinMessages ofScenarios(
      ScenarioDocument document, List<Scenario> scenarios, IdGenerator ids) {
    String file = document.file();
    var children = new ArrayList<FeatureChild>();
    List<Step> background = createSteps(scenarios.getFirst().background(), ids);
    if (!background.isEmpty()) {
      children.add(
          FeatureChild.of(
              new Background(
                  background.getFirst().getLocation(),
                  "Background",
                  "",
                  "",
                  background,
                  ids.newId())));
    }
    var messages = new ArrayList<Envelope>();
    for (Scenario scenario : scenarios) {
      List<Step> steps = createSteps(scenario.steps(), ids);
      String id = ids.newId();
      children.add(
          FeatureChild.of(
              new io.cucumber.messages.types.Scenario(
                  createLocation(scenario.range().line()),
                  List.of(),
                  "Scenario",
                  scenario.title(),
                  "",
                  steps,
                  List.of(),
                  id)));
      List<PickleStep> pickleSteps =
          Stream.concat(background.stream(), steps.stream())
              .map(
                  step ->
                      new PickleStep(
                          null, List.of(step.getId()), ids.newId(), null, step.getText()))
              .toList();
      messages.add(
          Envelope.of(
              new Pickle(
                  ids.newId(),
                  file,
                  scenario.title(),
                  LANGUAGE,
                  pickleSteps,
                  List.of(),
                  List.of(id))));
    }
    var feature =
        new Feature(createLocation(1), List.of(), LANGUAGE, "Feature", file, "", children);
    messages.addFirst(Envelope.of(new GherkinDocument(file, feature, List.of())));
    return new GherkinMessages(file, document.text(), messages);
  }

  /** Returns the messages that precede the pickles. */
  public List<Envelope> getDocumentMessages() {
    return documentMessages;
  }

  public Pickle getPickle(Scenario scenario) {
    return requireNonNull(picklesByLine.get(scenario.range().line()));
  }

  public int getLine(PickleStep step) {
    return index.getStep(step.getAstNodeIds().getFirst()).getLocation().getLine().intValue();
  }

  private static List<Step> createSteps(List<dev.nextup.language.ast.Step> steps, IdGenerator ids) {
    return steps.stream()
        .map(
            step ->
                new Step(
                    createLocation(step.range().line()),
                    "",
                    null,
                    step.range().getContent(),
                    null,
                    null,
                    ids.newId()))
        .toList();
  }

  private static Location createLocation(long line) {
    return new Location(line, 1L);
  }
}
