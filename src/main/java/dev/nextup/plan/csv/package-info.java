/**
 * Reads a CSV demand log. {@code CsvLayout} detects the header and columns, {@code ColumnParser}
 * parses one column, and {@code LogReader} validates the rows. Ambiguous input is an error.
 */
@NullMarked
package dev.nextup.plan.csv;

import org.jspecify.annotations.NullMarked;
