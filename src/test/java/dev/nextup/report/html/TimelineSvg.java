package dev.nextup.report.html;

import dev.nextup.interpreter.Recording;
import dev.nextup.interpreter.StepListener;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.report.FileResult;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** The parsed SVG timeline of a text's first scenario. */
record TimelineSvg(String svg, Document document) {
  /** A bar or a marker, with x coordinates in percent of the plot width. */
  record RenderedMark(String style, String lane, double startX, double endX, String tooltip) {}

  static TimelineSvg of(String text) {
    ScenarioDocument scenarioDocument = ScenarioLoader.parseDocument("test", text);
    var fileResult =
        FileResult.runScenarios(
            scenarioDocument, scenarioDocument.scenarios(), Recording.TIMELINES, StepListener.NONE);
    String svg =
        new ScenarioViewModel(scenarioDocument, fileResult.results().getFirst()).renderSvg();
    try {
      var parser = DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder();
      return new TimelineSvg(svg, parser.parse(new InputSource(new StringReader(svg))));
    } catch (IOException | ParserConfigurationException | SAXException e) {
      throw new AssertionError(text, e);
    }
  }

  List<Element> findByClass(String name) {
    NodeList elements = document.getElementsByTagName("*");
    return IntStream.range(0, elements.getLength())
        .mapToObj(i -> (Element) elements.item(i))
        .filter(element -> List.of(element.getAttribute("class").split(" ")).contains(name))
        .toList();
  }

  List<String> getTexts(String className) {
    return findByClass(className).stream().map(Element::getTextContent).toList();
  }

  List<RenderedMark> getMarks() {
    List<Element> names = findByClass("name");
    return findByClass("mark").stream().map(mark -> parseMark(mark, names)).toList();
  }

  List<RenderedMark> getMarks(String style) {
    return getMarks().stream().filter(mark -> mark.style.equals(style)).toList();
  }

  private static RenderedMark parseMark(Element mark, List<Element> names) {
    boolean isBar = mark.getTagName().equals("rect");
    Element positioned = isBar ? mark : (Element) mark.getParentNode();
    double y = getNumber(positioned, "y") + getNumber(positioned, "height") / 2;
    String lane =
        names.stream()
            .filter(name -> Math.abs(getNumber(name, "y") - y) < 0.1)
            .map(Element::getTextContent)
            .findFirst()
            .orElse("");
    double x = getNumber(positioned, "x");
    String style = mark.getAttribute("class").split(" ")[isBar ? 1 : 2];
    return new RenderedMark(
        style, lane, x, x + getNumber(positioned, "width"), mark.getTextContent());
  }

  static double getNumber(Element element, String attribute) {
    String value = element.getAttribute(attribute).replace("%", "");
    return value.isEmpty() ? 0 : Double.parseDouble(value);
  }
}
