/** Says whether a login belongs on a page. */
@NullMarked
package dev.protontool.pass.internal.sites;

import org.jspecify.annotations.NullMarked;
