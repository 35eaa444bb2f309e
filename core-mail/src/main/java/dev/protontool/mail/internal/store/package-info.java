/** Everything on the server, with its connections and cache. It sees every folder. */
@NullMarked
package dev.protontool.mail.internal.store;

import org.jspecify.annotations.NullMarked;
