/** What is new in a folder, by cursors that outlive the process. */
@NullMarked
package dev.protontool.mail.internal.polling;

import org.jspecify.annotations.NullMarked;
