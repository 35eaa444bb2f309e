/** Times the packaged mail server against a plain client and a bare socket. */
@NullMarked
package dev.protontool.benchmark;

import org.jspecify.annotations.NullMarked;
