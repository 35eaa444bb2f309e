/** The private folder, and state that several processes share. */
@NullMarked
package dev.protontool.safety.internal.files;

import org.jspecify.annotations.NullMarked;
