/** What requests and results check and limit of themselves. */
@NullMarked
package dev.protontool.mail.internal.arguments;

import org.jspecify.annotations.NullMarked;
