package dev.protontool.safety.shared.approval;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.formdev.flatlaf.FlatLaf;
import dev.protontool.safety.Approver;
import dev.protontool.safety.Approver.Answer;
import dev.protontool.safety.Approver.Question;
import dev.protontool.safety.shared.process.ChildJava;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/**
 * Asks in a window of a child process, which keeps the desktop's libraries out of the server. It is
 * no web page, since an assistant's browser tool could click one.
 */
public final class Window {
  /** What names the desktop on Linux, and so must be in a client's configuration. */
  public static final List<String> DESKTOP_VARIABLES = List.of("DISPLAY", "XAUTHORITY");

  private static final String PASSED_ON =
      "(?i)DISPLAY|XAUTHORITY|HOME|LANG|LC_ALL|LC_CTYPE|GDK_SCALE|GTK_THEME|XDG_CONFIG_HOME|SystemRoot|TEMP|TMP";

  private final Map<String, String> environment;

  /** One window at a time, so that none opens over the one that is about to be clicked. */
  private final Executor turns =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread thread = new Thread(work, "approval-window");
            thread.setDaemon(true);
            return thread;
          });

  private Window(Map<String, String> environment) {
    this.environment = environment;
  }

  /** Answers for nobody where there is no desktop. It reads the settings only when it is asked. */
  public static Approver approver(Map<String, String> environment) {
    return Approver.of(new Window(environment)::ask);
  }

  static boolean isWanted(Settings settings) {
    return settings.isOn(Setting.PROTON_APPROVAL_WINDOW, true);
  }

  private CompletableFuture<Answer> ask(Question question) {
    if (!hasDesktop() || !isWanted(Settings.load(environment))) {
      return CompletableFuture.completedFuture(Answer.UNANSWERED);
    }
    CompletableFuture<Answer> answer = new CompletableFuture<>();
    turns.execute(
        () -> answer.complete(answer.isDone() ? Answer.UNANSWERED : show(question, answer)));
    return answer;
  }

  private boolean hasDesktop() {
    return System.getProperty("os.name").matches("(Mac|Windows).*")
        || !environment.getOrDefault("DISPLAY", "").isBlank();
  }

  /** The child ends when its input does: when the question is withdrawn, or this process dies. */
  private Answer show(Question question, CompletableFuture<Answer> wanted) {
    try {
      ProcessBuilder builder =
          ChildJava.of(
              WindowProgram.class,
              FlatLaf.class,
              // It would unpack a library into the temporary folder, only to draw the title bar.
              "-Dflatlaf.useNativeLibrary=false",
              "-Dawt.useSystemAAFontSettings=on",
              "-Dapple.awt.application.appearance=system",
              "-Dapple.awt.application.name=proton-tool");
      environment.forEach(
          (name, value) -> {
            if (name.matches(PASSED_ON)) {
              builder.environment().put(name, value);
            }
          });
      Process child = builder.start();
      Future<?> unused = wanted.whenComplete((answer, failure) -> child.destroyForcibly());
      DataOutputStream out = new DataOutputStream(child.getOutputStream());
      ProposalCodec.write(out, question.proposal());
      out.writeUTF(Objects.requireNonNullElse(question.offer(), ""));
      out.flush();
      // Only a whole line of ours counts, whatever the desktop's libraries print.
      return child
          .inputReader(UTF_8)
          .lines()
          .flatMap(line -> Stream.of(Answer.values()).filter(one -> one.name().equals(line)))
          .findFirst()
          .orElse(Answer.UNANSWERED);
    } catch (IOException | UncheckedIOException e) {
      return Answer.UNANSWERED;
    }
  }
}
