/** The account as Proton holds it and as Bridge mirrors it. */
@NullMarked
package dev.protontool.sandbox.internal.account;

import org.jspecify.annotations.NullMarked;
