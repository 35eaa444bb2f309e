/** Runs a command with secrets, and keeps them out of its output. */
@NullMarked
package dev.protontool.pass.internal.command;

import org.jspecify.annotations.NullMarked;
