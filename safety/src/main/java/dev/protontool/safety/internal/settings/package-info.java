/** Settings from the environment and settings.json. */
@NullMarked
package dev.protontool.safety.internal.settings;

import org.jspecify.annotations.NullMarked;
