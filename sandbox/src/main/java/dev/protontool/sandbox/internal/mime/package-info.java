/**
 * Reads and writes MIME without Jakarta Mail, which fixes its settings when first loaded: using it
 * here would change how a client in the same JVM reads mail.
 */
@NullMarked
package dev.protontool.sandbox.internal.mime;

import org.jspecify.annotations.NullMarked;
