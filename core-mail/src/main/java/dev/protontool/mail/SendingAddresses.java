package dev.protontool.mail;

import dev.protontool.safety.shared.intake.NotContent;
import java.util.List;

/**
 * The addresses that the newest mail in Sent is from and that the settings do not name, the most
 * used first.
 */
public record SendingAddresses(@NotContent List<String> addresses) {}
