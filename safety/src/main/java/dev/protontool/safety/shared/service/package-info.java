/** What the servers and the command both know of the per-user service. */
@NullMarked
package dev.protontool.safety.shared.service;

import org.jspecify.annotations.NullMarked;
