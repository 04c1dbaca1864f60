/** Types shared by both engines: rule ids, verdicts, priorities, time units and limits. */
@NullMarked
package dev.nextup.rules;

import org.jspecify.annotations.NullMarked;
