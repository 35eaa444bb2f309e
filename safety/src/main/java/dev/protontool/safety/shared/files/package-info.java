/** The private folder, and state that several processes share. */
@NullMarked
package dev.protontool.safety.shared.files;

import org.jspecify.annotations.NullMarked;
