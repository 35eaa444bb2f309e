package dev.protontool.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.safety.shared.text.Shell;
import java.io.ByteArrayOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The only way to stdout and stderr. Whatever is printed here is first made safe. */
public final class Terminal {
  private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");
  private static final String BOLD = "1";
  private static final String BOLD_RED = "1;31";
  private static final String FAINT = "2";

  private final InputStream in;
  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean interactive;
  private final boolean colour;
  private Charset charset = UTF_8;

  public Terminal(Writer out, Writer err, boolean interactive, Map<String, String> environment) {
    this(InputStream.nullInputStream(), out, err, interactive, environment);
  }

  public Terminal(
      InputStream in,
      Writer out,
      Writer err,
      boolean interactive,
      Map<String, String> environment) {
    this(
        in,
        new PrintWriter(out, true),
        new PrintWriter(err, true),
        interactive,
        interactive
            && environment.getOrDefault("NO_COLOR", "").isEmpty()
            && !environment.getOrDefault("TERM", "dumb").equals("dumb"));
  }

  private Terminal(
      InputStream in, PrintWriter out, PrintWriter err, boolean interactive, boolean colour) {
    this.in = in;
    this.out = out;
    this.err = err;
    this.interactive = interactive;
    this.colour = colour;
  }

  @SuppressWarnings("SystemConsoleNull") // The property keeps it meaningful on Java 22 and later.
  public static Terminal ofProcess(Map<String, String> environment) {
    System.setProperty("jdk.console", "java.base");
    Console console = System.console();
    // With no locale, Java takes a terminal for ASCII, which none is.
    Charset charset =
        console == null || console.charset().equals(StandardCharsets.US_ASCII)
            ? UTF_8
            : console.charset();
    return new Terminal(
            System.in,
            new PrintWriter(new FileOutputStream(FileDescriptor.out), true, charset),
            new PrintWriter(new FileOutputStream(FileDescriptor.err), true, charset),
            console != null,
            environment)
        .writing(charset);
  }

  /** Says what the screen can show, where that is less than everything. */
  Terminal writing(Charset shown) {
    charset = shown;
    return this;
  }

  /** The same terminal, with everything going to stderr. */
  public Terminal diagnostics() {
    return new Terminal(in, err, err, interactive, false).writing(charset);
  }

  public void line(String text) {
    out.println(SafeText.oneLine(text));
  }

  public void blankLine() {
    out.println();
  }

  public void heading(String text) {
    styled(BOLD, text);
  }

  /** A remark of our own beside a result. */
  public void note(String text) {
    styled(FAINT, text);
  }

  void alarm(String text) {
    styled(BOLD_RED, text);
  }

  public void lines(String text) {
    SafeText.lines(text).stripTrailing().lines().forEach(out::println);
  }

  /** Prints text that must not be altered, such as a password. False if it is not safe to. */
  public boolean verbatim(String text) {
    boolean safe =
        SafeText.lines(text).equals(text.replace("\r\n", "\n"))
            && charset.newEncoder().canEncode(text);
    if (safe) {
      out.println(text);
    }
    return safe;
  }

  public void json(JsonNode value) {
    String json = SafeText.json(value.toString());
    // PowerShell reads a pipe in the console's code page.
    boolean anyText = charset.equals(UTF_8) && Shell.HERE == Shell.POSIX;
    out.println(
        anyText
            ? json
            : NOT_ASCII
                .matcher(json)
                .replaceAll(
                    found ->
                        found
                            .group()
                            .chars()
                            .mapToObj("\\\\u%04x"::formatted)
                            .collect(Collectors.joining())));
  }

  public ProgressLine progress() {
    return new ProgressLine(
        interactive ? err : new PrintWriter(Writer.nullWriter()), System::nanoTime);
  }

  /** Standard input. A person is first told what to type. */
  public InputStream input(String invitation) {
    if (interactive) {
      diagnostics().note(invitation);
    }
    return in;
  }

  /** Whether the reader of stdout has gone, as head does. */
  public boolean hasNoReader() {
    return out.checkError();
  }

  public boolean isInteractive() {
    return interactive;
  }

  /** Reads no further than the answer's line, which leaves the next for the next question. */
  String ask(String prompt) {
    out.print(SafeText.oneLine(prompt));
    out.flush();
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    try {
      for (int next = in.read(); next >= 0; next = in.read()) {
        if (next == '\n') {
          return answer.toString(charset);
        }
        answer.write(next);
      }
    } catch (IOException e) {
      // A terminal that has gone gives no answer.
    }
    out.println();
    return "";
  }

  int width() {
    return interactive ? new UsageMessageSpec().autoWidth(true).width() : Integer.MAX_VALUE;
  }

  private void styled(String style, String text) {
    String safe = SafeText.oneLine(text);
    out.println(colour ? "\033[" + style + "m" + safe + "\033[0m" : safe);
  }
}
