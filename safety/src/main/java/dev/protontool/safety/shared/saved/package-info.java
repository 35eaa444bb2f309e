/** Attachments on disk: where they may go, under what name, and for how long. */
@NullMarked
package dev.protontool.safety.shared.saved;

import org.jspecify.annotations.NullMarked;
