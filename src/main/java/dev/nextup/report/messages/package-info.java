/** Test results as Cucumber Messages. */
@NullMarked
package dev.nextup.report.messages;

import org.jspecify.annotations.NullMarked;
