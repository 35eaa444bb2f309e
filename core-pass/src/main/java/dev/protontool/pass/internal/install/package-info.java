/** Installs Proton's own build of pass-cli, after checking its hash. */
@NullMarked
package dev.protontool.pass.internal.install;

import org.jspecify.annotations.NullMarked;
