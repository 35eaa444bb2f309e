/** A person's consent, which arrives by ways that a model cannot write to. */
@NullMarked
package dev.protontool.safety.internal.approval;

import org.jspecify.annotations.NullMarked;
