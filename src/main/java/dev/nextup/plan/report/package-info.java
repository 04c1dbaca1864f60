/** Renders the result of a plan as text, JSON, CSV, or an HTML page with charts. */
@NullMarked
package dev.nextup.plan.report;

import org.jspecify.annotations.NullMarked;
