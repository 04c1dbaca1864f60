/** Lays out a scenario's effects as a timeline. */
@NullMarked
package dev.nextup.report.timeline;

import org.jspecify.annotations.NullMarked;
