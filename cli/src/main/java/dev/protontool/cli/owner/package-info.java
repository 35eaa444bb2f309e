/** The owner's commands: what was done, and the decisions that no assistant can take. */
@NullMarked
package dev.protontool.cli.owner;

import org.jspecify.annotations.NullMarked;
