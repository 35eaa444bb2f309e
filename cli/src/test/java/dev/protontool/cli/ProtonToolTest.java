package dev.protontool.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProtonToolTest {
  private static final String NASTY = "=?utf-8?Q?x=1B[2J=C2=9B=E2=80=AEy?=";
  private static final String UNSAFE = "[\\p{Cc}\\x{202E}&&[^\\r\\n]]";

  @TempDir Path home;
  private SandboxBridge bridge;
  private Map<String, String> environment;

  record Run(int status, String out, String err) {
    JsonNode json() throws IOException {
      assertThat(out).hasLineCount(1);
      return new ObjectMapper().readTree(out);
    }
  }

  @BeforeEach
  void start() {
    bridge =
        SandboxBridge.start(
            List.of(
                message("INBOX", 4, "Sam <sam@one.example>", "Lunch", "Noon?", "menu.txt"),
                message(
                    "INBOX",
                    3,
                    NASTY + " <eve@two.example>",
                    NASTY,
                    "\033]0;title\007",
                    NASTY,
                    "b.txt"),
                message(
                    "Folders/Old post",
                    2,
                    "Sam <sam@one.example>",
                    "Re: Lunch",
                    "word ".repeat(5000)),
                message(
                    "Archive", 1, "\"boss@work.example\" <eve@two.example>", "Urgent", "Pay.")));
    environment = new HashMap<>(bridge.environment());
    environment.put("PROTON_TOOL_HOME", home.toString());
  }

  @AfterEach
  void stop() {
    bridge.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mail folders                    | Folders/Old post
          mail list_folders inbox         | Unread
          mail search --from sam          | Lunch
          mail search_mail noon           | Lunch
          mail search --from @one.example | Lunch
          mail search --subject nothing   | No matches.
          mail search -n 1                | For more, add --cursor
          mail search -f archive          | eve@two.example
          mail read 1                     | Noon?
          mail read 1,2                   | eve@two.example
          mail headers 1 --raw            | Content-Type: multipart
          mail attachments 1              | proton-tool mail attachment 1 --part 2
          mail attachment 1               | The file.
          mail attachment 1 2             | b.txt
          mail thread --subject lunch     | Re: Lunch
          mail search --help              | --all-folders
          mail                            | attachments
          --help                          | demo
          """)
  void eachCommandAnswersAsAPersonWouldTypeIt(String line, String expected) {
    Run run = typed(line);
    assertThat(run.err()).isEmpty();
    assertThat(run.status()).isZero();
    assertThat(run.out()).contains(expected);
  }

  @Test
  void aListAndALongBodySayWhatToTypeNext() {
    String read = "proton-tool mail read 1 --folder 'Folders/Old post'";
    assertThat(run("mail", "search", "-a", "--subject", "Re: Lunch").out()).contains(read);
    assertThat(run("mail", "read", "1", "-f", "old post").out()).contains(read + " --offset ");
  }

  @Test
  void pollingCarriesOnFromOneRunToTheNext() throws IOException {
    assertThat(typed("mail poll --json").json().get("messages")).isEmpty();
    bridge.deliver(message("INBOX", 5, "sam@one.example", "Just in", "Hi."));

    assertThat(typed("mail poll --no-advance").out()).contains("Just in", "--commit");
    assertThat(typed("mail poll").out()).contains("Just in");
    assertThat(typed("mail poll").out()).contains("No new mail.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "search",
        "read 2",
        "headers 2 --raw",
        "attachments 2",
        "attachment 2",
        "attachment 1 2",
        "thread 2",
        "search --\033[2J"
      })
  void noControlCharacterReachesTheTerminalInResultsJsonOrErrors(String line) {
    for (Run run : List.of(typed("mail " + line), typed("--json mail " + line))) {
      assertThat(run.out() + run.err()).contains("[2J").doesNotContainPattern(UNSAFE);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mail serch                     | bad_argument | Did you mean search?
          mail search --form sam         | bad_argument | --form
          mail search -n many            | bad_argument | --limit must be a whole number
          mail read 1:5                  | bad_argument | UID must be a whole number
          mail search a form:b           | bad_argument | character 3
          mail search --subject caf�     | bad_argument | UTF-8
          mail search --since 03/04/2026 | ambiguous    | 2026-04-03
          mail search -f Nowhere         | not_found    | Nowhere
          mail read                      | bad_argument | UID
          mail read 1 2 --offset 5       | bad_argument | one UID
          mail read 1 --uidvalidity 7    | stale_uid    | again
          mail thread 1 --subject x      | bad_argument | either
          demo --mailbox x               | bad_argument | --serve
          demo --serve --mailbox nothing | bad_argument | nothing
          """)
  void badInputExitsWithTwoAndNamesItsCause(String line, String code, String cause)
      throws IOException {
    Run person = typed(line);
    assertThat(person.status()).isEqualTo(2);
    assertThat(person.out()).isEmpty();
    assertThat(person.err()).contains(cause);

    Run script = typed(line + " --json");
    assertThat(script.status()).isEqualTo(2);
    assertThat(script.json().path("error").asText()).isEqualTo(code);
  }

  @Test
  void outsideTroubleExitsWithOne() {
    bridge.faults().stopListening();
    Run run = typed("mail search");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("(unreachable)");
  }

  @Test
  void anAtSignNeverNamesAFileOfArguments() throws IOException {
    Path file = Files.writeString(home.resolve("words"), "sam");
    assertThat(run("mail", "search", "--from", "@" + file).out()).contains("No matches.");
  }

  private Run typed(String line) {
    return run(line.split(" ", -1));
  }

  @Test
  void aProfileKeepsItsOwnStateAndIsNamedInSuggestedCommands() {
    assertThat(run("mail", "search", "--profile", "Work").out())
        .contains("proton-tool --profile work mail read");
    assertThat(home.resolve("profiles/work/state.json")).exists();
    assertThat(home.resolve("state.json")).doesNotExist();
    assertThat(run("--profile", "../x", "mail", "search").err()).contains("profile's name");
  }

  private Run run(String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = ProtonTool.run(environment, new Terminal(out, err, false, environment), args);
    return new Run(status, out.toString(), err.toString());
  }

  private static SandboxMessage message(
      String folder, int day, String from, String subject, String body, String... files) {
    StringBuilder raw =
        new StringBuilder(
            """
            From: %s
            Subject: %s
            Message-ID: <%s@one.example>
            Content-Type: multipart/mixed; boundary=b

            --b
            Content-Type: text/plain; charset=utf-8

            %s
            """
                .formatted(from, subject, day, body));
    for (String file : files) {
      raw.append(
          "--b\nContent-Type: text/plain\nContent-Disposition: attachment; filename=\"%s\"\n\nThe file.\n"
              .formatted(file));
    }
    return SandboxMessage.of(
        folder,
        Instant.parse("2026-07-0" + day + "T09:30:00Z"),
        raw.append("--b--\n").toString().replace("\n", "\r\n").getBytes(UTF_8));
  }
}
