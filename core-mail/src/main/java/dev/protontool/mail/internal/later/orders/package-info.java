/** What is stored of the work that was ordered for later. None of it holds a body or a subject. */
@NullMarked
package dev.protontool.mail.internal.later.orders;

import org.jspecify.annotations.NullMarked;
