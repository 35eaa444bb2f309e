/** Settings from the environment and settings.json. */
@NullMarked
package dev.protontool.safety.shared.settings;

import org.jspecify.annotations.NullMarked;
