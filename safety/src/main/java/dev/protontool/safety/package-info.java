/** What Mail and Pass share: errors, settings, and the rules that no front end can skip. */
@NullMarked
package dev.protontool.safety;

import org.jspecify.annotations.NullMarked;
