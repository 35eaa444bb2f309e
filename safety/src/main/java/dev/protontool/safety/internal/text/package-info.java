/** Text as people and models type it. */
@NullMarked
package dev.protontool.safety.internal.text;

import org.jspecify.annotations.NullMarked;
