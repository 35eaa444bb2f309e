/** What Bridge and Proton do with a message that is submitted. */
@NullMarked
package dev.protontool.sandbox.internal.sending;

import org.jspecify.annotations.NullMarked;
