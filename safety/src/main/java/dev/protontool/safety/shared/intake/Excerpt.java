package dev.protontool.safety.shared.intake;

import java.util.List;

/** Words of a message that a result shows only in part, or in another form. */
public record Excerpt(@NotContent MessageName ref, List<?> words) implements OfMessage {}
