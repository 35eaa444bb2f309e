package dev.protontool.cli.owner;

import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.audit.AuditEntry;
import dev.protontool.safety.internal.audit.AuditLog;
import dev.protontool.safety.internal.settings.Settings;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Map;
import java.util.function.Supplier;

/** Carries out what the owner has agreed to. It loosens a rule, so the audit log tells of it. */
final class Decision {
  private Decision() {}

  static <R> R carryOut(
      Settings settings, String name, Map<String, Object> facts, Supplier<R> work) {
    AuditEntry entry =
        new AuditLog(settings, Clock.system(ZoneId.systemDefault())).entry(name, false);
    entry.describe(facts);
    entry.started();
    try {
      R result = work.get();
      entry.succeeded();
      return result;
    } catch (ToolException e) {
      entry.failed(e);
      throw e;
    }
  }
}
