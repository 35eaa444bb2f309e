/** The per-user service, which does what is due while no assistant is open. */
@NullMarked
package dev.protontool.cli.service;

import org.jspecify.annotations.NullMarked;
