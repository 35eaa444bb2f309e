package dev.protontool.mail.internal.later;

import dev.protontool.mail.internal.credentials.SessionBus;
import dev.protontool.safety.shared.process.SystemProgram;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.text.Legible;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Raises a desktop notification where it can. The text reaches the system's program as data, never
 * as part of a script, and with nothing in it that the desktop would take for markup.
 */
public record Notifier(Settings settings, String system) {
  private static final int MOST_LINES = 4;
  private static final int LONGEST_LINE = 140;

  /** PowerShell's own name for itself, under which Windows shows a toast without any set-up. */
  private static final String TOAST =
      """
      $m = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime];
      $x = $m::GetTemplateContent('ToastText02'); $t = $x.GetElementsByTagName('text');
      $t.Item(0).InnerText = $env:NOTICE_TITLE; $t.Item(1).InnerText = $env:NOTICE_TEXT;
      $m::CreateToastNotifier('{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\\WindowsPowerShell\\v1.0\\powershell.exe').Show([Windows.UI.Notifications.ToastNotification]::new($x))"""
          .replace('\n', ' ');

  public Notifier {
    // Read here so that a bad value stops the start, and not the first notification.
    boolean unused = isWanted(settings);
  }

  /** The {@code title} is ours. The lines are anyone's. */
  void show(String title, List<String> lines) {
    if (!isWanted(settings)) {
      return;
    }
    String text =
        lines.stream()
                .limit(MOST_LINES)
                .map(line -> Legible.cut(Legible.line(line), LONGEST_LINE))
                .collect(Collectors.joining("\n"))
            + (lines.size() > MOST_LINES ? "\nand " + (lines.size() - MOST_LINES) + " more" : "");
    Map<String, String> environment = new HashMap<>(settings.environment());
    try {
      SystemProgram.run(environment, command(title, text, environment));
    } catch (IOException e) {
      // With no desktop, the list of pending work tells the same.
    }
  }

  private List<String> command(String title, String text, Map<String, String> environment) {
    if (system.startsWith("Windows")) {
      environment.putAll(Map.of("NOTICE_TITLE", title, "NOTICE_TEXT", text));
      return List.of("powershell.exe", "-NoProfile", "-NonInteractive", "-Command", TOAST);
    }
    if (system.startsWith("Mac")) {
      return List.of(
          "osascript",
          "-e",
          "on run words_",
          "-e",
          "display notification (item 2 of words_) with title (item 1 of words_)",
          "-e",
          "end run",
          "--",
          title,
          text);
    }
    SessionBus.address(environment, "").ifPresent(bus -> environment.put(SessionBus.VARIABLE, bus));
    // notify-send reads backslash escapes, and the desktop then reads a little HTML.
    String literal =
        text.replace("\\", "\\\\").replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    environment.put("LC_ALL", "C.UTF-8");
    return List.of("notify-send", "--app-name=proton-tool", "--", title, literal);
  }

  private static boolean isWanted(Settings settings) {
    return settings.isOn(Setting.PROTON_NOTIFICATIONS, true);
  }
}
