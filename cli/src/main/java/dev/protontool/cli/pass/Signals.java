package dev.protontool.cli.pass;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.List;

/** Lets a child get the signals that are sent to this process, which ends when the child does. */
final class Signals {
  private Signals() {}

  /** A terminal sends its own interrupt to both, and a second one would read as impatience. */
  static void forwardTo(ProcessHandle child, boolean atTerminal) {
    on("INT", atTerminal ? () -> {} : () -> send("INT", child));
    for (String name : List.of("TERM", "HUP", "USR1")) {
      on(name, () -> send(name, child));
    }
  }

  /** By reflection, as the compiler warns of every mention of this class. */
  private static void on(String name, Runnable action) {
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      Object proxy =
          Proxy.newProxyInstance(
              Signals.class.getClassLoader(),
              new Class<?>[] {handler},
              (self, method, arguments) -> {
                action.run();
                return null;
              });
      signal
          .getMethod("handle", signal, handler)
          .invoke(null, signal.getConstructor(String.class).newInstance(name), proxy);
    } catch (ReflectiveOperationException notOnThisSystem) {
      // Windows has few of them.
    }
  }

  private static void send(String name, ProcessHandle child) {
    try {
      if (child.isAlive()) {
        new ProcessBuilder(
                "/bin/sh", "-c", "kill -s \"$0\" \"$1\"", name, Long.toString(child.pid()))
            .start();
      }
    } catch (IOException noShell) {
      child.destroy();
    }
  }
}
