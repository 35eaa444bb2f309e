/** Text as people and models type it. */
@NullMarked
package dev.protontool.safety.shared.text;

import org.jspecify.annotations.NullMarked;
