/** Starts a command with secrets in its environment. */
@NullMarked
package dev.protontool.pass.internal.command;

import org.jspecify.annotations.NullMarked;
