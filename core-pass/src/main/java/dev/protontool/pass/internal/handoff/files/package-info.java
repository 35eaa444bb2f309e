/** The file of one handoff: its name, its permissions, and taking it. */
@NullMarked
package dev.protontool.pass.internal.handoff.files;

import org.jspecify.annotations.NullMarked;
