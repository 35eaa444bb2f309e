package dev.protontool.mail;

import java.util.List;

/**
 * A name for PROTON_HIDDEN_FOLDERS.
 *
 * @param hides every folder and label that it fits; none for an entry that has gone stale
 */
public record HideChoice(String name, List<String> hides) {}
