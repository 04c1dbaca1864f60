/** Glue that runs nextup statements as the steps of a user's Cucumber suite. */
@NullMarked
package dev.nextup.cucumber;

import org.jspecify.annotations.NullMarked;
