package dev.protontool.safety.shared.approval;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Makes the window light or dark, as the desktop is. Java itself cannot tell which. */
final class DesktopLook {
  private DesktopLook() {}

  static void setUp() {
    if (preference().toLowerCase(Locale.ROOT).matches("(?s).*(dark|0x0).*")) {
      FlatDarkLaf.setup();
    } else {
      FlatLightLaf.setup();
    }
  }

  private static String preference() {
    String theme = System.getenv("GTK_THEME");
    if (theme != null) {
      return theme;
    }
    try {
      Process asked = new ProcessBuilder(command()).start();
      if (asked.waitFor(1, TimeUnit.SECONDS)) {
        return new String(asked.getInputStream().readAllBytes(), UTF_8);
      }
      asked.destroyForcibly();
    } catch (IOException e) {
      // This desktop has no such preference.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return "";
  }

  private static List<String> command() {
    String system = System.getProperty("os.name");
    if (system.startsWith("Mac")) {
      return List.of("/usr/bin/defaults", "read", "-g", "AppleInterfaceStyle");
    }
    if (system.startsWith("Windows")) {
      return List.of(
          System.getenv("SystemRoot") + "\\System32\\reg.exe",
          "query",
          "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
          "/v",
          "AppsUseLightTheme");
    }
    return List.of("/usr/bin/gsettings", "get", "org.gnome.desktop.interface", "color-scheme");
  }
}
