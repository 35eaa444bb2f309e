/** Checks an installation, and names the fix for each failure. */
@NullMarked
package dev.protontool.cli.doctor;

import org.jspecify.annotations.NullMarked;
