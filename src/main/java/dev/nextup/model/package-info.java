/** The reference model: both engines behind the driver interface, and their states in races. */
@NullMarked
package dev.nextup.model;

import org.jspecify.annotations.NullMarked;
