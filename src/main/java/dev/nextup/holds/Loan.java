package dev.nextup.holds;

/** A loan's borrower, its device id and the minute of its claim. */
public record Loan(String person, String device, long minute) {}
