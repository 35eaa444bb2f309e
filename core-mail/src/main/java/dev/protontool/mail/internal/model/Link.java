package dev.protontool.mail.internal.model;

/** A link, with the words that stand for it, which may be none. */
public record Link(String words, String target) {}
