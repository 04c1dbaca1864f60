package dev.nextup.language.parser;

/** A token, or all tokens of a time, with its role and its char offsets in a line. */
public record SemanticToken(TokenRole role, int start, int end) {}
