package dev.protontool.mail.internal.model;

/** Where a mailbox ends. It changes whenever a message enters. Stored with standing orders. */
public record MailboxEnd(long uidValidity, long uidNext) {}
