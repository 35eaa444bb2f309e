/** The demo: real commands, run on the sandbox. */
@NullMarked
package dev.protontool.cli.demo;

import org.jspecify.annotations.NullMarked;
