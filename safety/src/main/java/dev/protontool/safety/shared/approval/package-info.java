/** A person's consent, which arrives by ways that a model cannot write to. */
@NullMarked
package dev.protontool.safety.shared.approval;

import org.jspecify.annotations.NullMarked;
