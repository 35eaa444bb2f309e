package dev.protontool.cli.setup;

import java.util.List;
import java.util.function.Function;

/**
 * Something more that setup can do once the account works. The page and the terminal only lay it
 * out, and nothing is chosen to begin with.
 *
 * @param choices none if there is nothing to offer
 * @param accept does what was chosen, and says what it did
 */
record Offer(
    String title,
    String explanation,
    List<String> choices,
    Function<List<String>, String> accept) {}
