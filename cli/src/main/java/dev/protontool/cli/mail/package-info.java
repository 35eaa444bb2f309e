/** The mail tools as subcommands, and their layouts for people. */
@NullMarked
package dev.protontool.cli.mail;

import org.jspecify.annotations.NullMarked;
