/** Takes each call through the gate. */
@NullMarked
package dev.protontool.pass.internal.access;

import org.jspecify.annotations.NullMarked;
