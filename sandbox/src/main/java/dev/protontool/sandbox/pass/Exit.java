package dev.protontool.sandbox.pass;

/** Ends a run early, as the real program words it. */
final class Exit extends RuntimeException {
  private final int status;
  private String stdout = "";

  Exit(int status, String stderr) {
    super(stderr + "\n");
    this.status = status;
  }

  static Exit usage(String problem) {
    return new Exit(2, "error: " + problem + "\n\nFor more information, try '--help'.");
  }

  static Exit error(String message, String... causes) {
    StringBuilder text = new StringBuilder("Error: " + message);
    text.append(causes.length == 0 ? "" : "\n\nCaused by:");
    for (int i = 0; i < causes.length; i++) {
      text.append("\n    ").append(causes.length == 1 ? "" : i + ": ").append(causes[i]);
    }
    return new Exit(1, text.toString());
  }

  /** Coloured even on a pipe. */
  static String logLine(String message) {
    return "\033[2m2026-03-02T10:00:00.000000Z\033[0m \033[31mERROR\033[0m pass_cli: "
        + message
        + "\n";
  }

  /** The same failure, of a run that had printed this already. */
  Exit after(String printed) {
    stdout = printed;
    return this;
  }

  Answer answer() {
    return new Answer(status, stdout, String.valueOf(getMessage()));
  }
}
