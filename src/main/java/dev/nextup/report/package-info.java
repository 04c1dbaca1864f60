/** Renders results as text, JSON and JUnit XML. All formats share one execution. */
@NullMarked
package dev.nextup.report;

import org.jspecify.annotations.NullMarked;
