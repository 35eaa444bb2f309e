/** Lists vaults and items, and searches notes. */
@NullMarked
package dev.protontool.pass.internal.search;

import org.jspecify.annotations.NullMarked;
