/** Rich Text Format, in which Outlook writes bodies and Word saves files. */
@NullMarked
package dev.protontool.mail.internal.rtf;

import org.jspecify.annotations.NullMarked;
