/** Picks one field of an item by its exact name. */
@NullMarked
package dev.protontool.pass.internal.fields;

import org.jspecify.annotations.NullMarked;
