package dev.nextup.pool;

/** A running job, and the token of its current run. */
public record Run(String job, int token) {}
