/** Reads .feature files into the same scenarios and statements as .scenario files. */
@NullMarked
package dev.nextup.gherkin;

import org.jspecify.annotations.NullMarked;
