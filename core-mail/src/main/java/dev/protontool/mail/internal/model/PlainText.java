package dev.protontool.mail.internal.model;

/**
 * Text as a person would see it, with LF line ends.
 *
 * @param hiddenTextRemoved something that a person would not see was left out
 */
public record PlainText(String text, boolean hiddenTextRemoved) {}
