package dev.nextup.cucumber;

import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.FeatureParser;
import io.cucumber.core.gherkin.messages.GherkinMessagesFeatureParser;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Cucumber's own feature parser, which also records each feature for the glue. Cucumber matches
 * steps by regex before any hook runs, and the sentence grammar is too large for one, so the glue
 * needs the suite's steps in advance. Cucumber loads this class as a service.
 */
public final class FeatureObserver implements FeatureParser {
  private final FeatureParser parser = new GherkinMessagesFeatureParser();

  @Override
  @SuppressWarnings("deprecation") // The interface requires this overload.
  public Optional<Feature> parse(URI uri, String source, Supplier<UUID> idGenerator) {
    return parser.parse(uri, source, idGenerator).map(SuiteFeatures::addFeature);
  }

  @Override
  public Optional<Feature> parse(URI uri, InputStream source, Supplier<UUID> idGenerator)
      throws IOException {
    return parser.parse(uri, source, idGenerator).map(SuiteFeatures::addFeature);
  }

  /** Cucumber uses the parser with the greatest version. */
  @Override
  public String version() {
    return parser.version() + "+nextup";
  }
}
