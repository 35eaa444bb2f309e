package dev.protontool.mail.internal.later.orders;

/** Names a message in whichever folder it is, under whichever numbering. */
public record Identity(long arrival, String fingerprint) {}
