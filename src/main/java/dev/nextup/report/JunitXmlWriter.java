package dev.nextup.report;

import static java.util.stream.Collectors.joining;

import dev.nextup.text.TerminalWriter;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes test results as JUnit XML. Each suite is valid under Maven Surefire's schema. */
public final class JunitXmlWriter {
  /** The status of a test case, and the element that denotes it. */
  public enum Status {
    PASSED(""),
    FAILED("failure"),
    ERROR("error"),
    SKIPPED("skipped");

    private final String element;

    Status(String element) {
      this.element = element;
    }
  }

  /** A scenario, or the errors of a file. The first line of {@code details} is the message. */
  public record TestCase(String name, Status status, String details, Duration duration) {
    public TestCase(String name, Status status, String details) {
      this(name, status, details, Duration.ZERO);
    }
  }

  /** The test cases of one file. */
  public record TestSuite(String file, List<TestCase> cases) {}

  private final XMLStreamWriter xml;

  /** The occurrence count of each pair of class name and test name. */
  private final Map<List<String>, Integer> nameCounts = new HashMap<>();

  private JunitXmlWriter(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static void writeReport(Writer out, List<TestSuite> suites) throws IOException {
    try {
      new JunitXmlWriter(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out))
          .writeDocument(suites);
    } catch (XMLStreamException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
    }
  }

  private void writeDocument(List<TestSuite> suites) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    startElement("testsuites", 0);
    writeCounts(suites.stream().flatMap(suite -> suite.cases.stream()).toList());
    for (TestSuite suite : suites) {
      startElement("testsuite", 1);
      writeAttribute("name", suite.file);
      writeCounts(suite.cases);
      String className = toClassName(suite.file);
      for (TestCase testCase : suite.cases) {
        writeTestCase(className, testCase);
      }
      endElement(1);
    }
    endElement(0);
    xml.writeCharacters("\n");
    xml.flush();
  }

  /** Jenkins takes the text after the last dot as the class, and the rest as its package. */
  private static String toClassName(String file) {
    return file.replaceFirst("(?i)\\.(feature|scenario)$", "")
        .replaceFirst("^(\\.{0,2}[/\\\\])+", "")
        .replace('.', '_')
        .replaceAll("[/\\\\]", ".");
  }

  /** GitLab keeps only the first of the tests that share a class name and a name. */
  private String createUniqueName(String className, String name) {
    int count = nameCounts.merge(List.of(className, name), 1, Integer::sum);
    return count == 1 ? name : createUniqueName(className, name + " #" + count);
  }

  private void writeTestCase(String className, TestCase testCase) throws XMLStreamException {
    startElement("testcase", 2);
    writeAttribute("name", createUniqueName(className, testCase.name));
    writeAttribute("classname", className);
    writeTime(testCase.duration);
    if (testCase.status != Status.PASSED) {
      xml.writeStartElement(testCase.status.element);
      if (testCase.status != Status.SKIPPED) {
        writeAttribute("type", testCase.status.element);
      }
      writeAttribute("message", testCase.details.strip().lines().findFirst().orElse(""));
      xml.writeCharacters(
          testCase.details.lines().map(JunitXmlWriter::sanitizeText).collect(joining("\n")));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private void writeCounts(List<TestCase> cases) throws XMLStreamException {
    writeAttribute("tests", Integer.toString(cases.size()));
    writeAttribute("failures", formatCount(cases, Status.FAILED));
    writeAttribute("errors", formatCount(cases, Status.ERROR));
    writeAttribute("skipped", formatCount(cases, Status.SKIPPED));
    writeTime(cases.stream().map(TestCase::duration).reduce(Duration.ZERO, Duration::plus));
  }

  private void writeTime(Duration duration) throws XMLStreamException {
    writeAttribute("time", BigDecimal.valueOf(duration.toMillis(), 3).toPlainString());
  }

  private static String formatCount(List<TestCase> cases, Status status) {
    return Long.toString(cases.stream().filter(testCase -> testCase.status == status).count());
  }

  private void startElement(String name, int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(name);
  }

  private void endElement(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }

  private void writeAttribute(String name, String value) throws XMLStreamException {
    xml.writeAttribute(name, sanitizeText(value));
  }

  /** XML cannot represent most control characters, U+FFFE or U+FFFF. */
  private static String sanitizeText(String text) {
    return TerminalWriter.escapeControlCharacters(text)
        .replace('\uFFFE', '\uFFFD')
        .replace('\uFFFF', '\uFFFD');
  }
}
