/** Executes a scenario under another setting, and compares the outcomes. */
@NullMarked
package dev.nextup.whatif;

import org.jspecify.annotations.NullMarked;
