package dev.nextup.report.timeline;

import dev.nextup.text.Messages;

/** The kinds of mark. Each has a distinct shape, so that none depends on color. */
public enum MarkStyle {
  RUN("running"),
  LOAN("on loan"),
  OFFER("on offer"),
  WAIT("waiting"),
  RETIRED("out of service"),
  CLOSED("closed"),
  // Among coincident markers, the constant declared last is drawn.
  INSTANT("took no time", "M-2.5-9h5v18h-5z", ""),
  STOCKED("stocked", MarkStyle.DISC, "M-3.5 0h7M0-3.5v7"),
  RACE("race", MarkStyle.DISC, "M-3.5-3l3 3-3 3M1-3l3 3-3 3"),
  RESIZED("resized", MarkStyle.DISC, "M-3-1.5l3-3 3 3M-3 1.5l3 3 3-3"),
  RENEWED("renewed", MarkStyle.DISC, "M-4 0h8M1-3l3 3-3 3"),
  RESUMED("resumed", MarkStyle.DISC, "M-2-3.5l5.5 3.5-5.5 3.5z"),
  SUSPENDED("suspended", MarkStyle.DISC, "M-2-3.5v7M2-3.5v7"),
  RUN_FAILED("run failed", MarkStyle.DISC, "M-3-3l6 6M3-3l-6 6"),
  OVERDUE("overdue", MarkStyle.DISC, "M0-4v4l3 2"),
  CANCELLED("cancelled", MarkStyle.DISC, "M-3.5 0h7"),
  LAPSE("lapsed", MarkStyle.DISC, "M-3-4h6l-6 8h6z"),
  REJECTION("refused", "M0-10L10 0 0 10-10 0z", "M0-4.5v5M0 4v.3"),
  PASSED("holds", MarkStyle.DISC, "M-3.5 0l2.5 3 4.5-6"),
  FAILED("does not hold", "M-8-8h16v16h-16z", "M-3.5-3.5l7 7M3.5-3.5l-7 7");

  private static final String DISC = "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0";

  public final String caption;

  /** The SVG path of a marker's outline; {@link #icon} is the path inside it. */
  public final String outline;

  public final String icon;

  MarkStyle(String caption) {
    this(caption, "", "");
  }

  MarkStyle(String caption, String outline, String icon) {
    this.caption = caption;
    this.outline = outline;
    this.icon = icon;
  }

  public boolean isMarker() {
    return !outline.isEmpty();
  }

  public String getCssClass() {
    return Messages.formatKeyword(this);
  }
}
