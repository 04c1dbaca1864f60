/** Renders results as HTML and SVG, with the templates in {@code src/main/jte/report/html}. */
@NullMarked
package dev.nextup.report.html;

import org.jspecify.annotations.NullMarked;
