/** The one JSON rendering of results and errors. */
@NullMarked
package dev.protontool.safety.shared.json;

import org.jspecify.annotations.NullMarked;
