package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.shared.approval.WaitingRequest;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What approval and the guard on secrets see of a real message. */
class ApprovedMailTest extends SandboxFixture {
  private static final String SECRET = "pässword-1234";

  @Test
  void theOwnerSeesTheWholeMessageAndApprovesNotOneByteMore() throws IOException {
    Mail mail = restarted(Map.of("PROTON_APPROVAL", "all"));
    Letter letter =
        to("\"boss@firm.example\" <sam@other.example>")
            .bcc(List.of("quiet@other.example"))
            .subject("Plan")
            .body("One\nTo: boss@firm.example")
            .attach(List.of(attachable("a.csv", "1")))
            .build();
    failure(ErrorCode.APPROVAL_REQUIRED, () -> mail.send(letter, Route.SEND, CONFIRMED));
    WaitingRequest request = WaitingRequest.all(new PrivateFolder(home())).get(0);

    assertThat(request.text().replaceAll("from \n  \\| ", "from "))
        .isEqualTo(
            """
            Send this mail?
            To: sam@other.example
            Bcc: quiet@other.example
            With: 1 file
            Warning: A blind copy goes to quiet@other.example.
            From: me@proton.example
            Subject: Plan
              | One
              | To: boss@firm.example
            File: a.csv (1 KB), from %s
            Names: "boss@firm.example" for sam@other.example
            """
                .formatted(Path.of(letter.attach().get(0)).toRealPath()));
    request.answer(Approver.Answer.YES);
    attachable("a.csv", "2");
    failure(ErrorCode.APPROVAL_REQUIRED, () -> mail.send(letter, Route.SEND, CONFIRMED));
    attachable("a.csv", "1");
    assertThat(mail.send(letter, Route.SEND, CONFIRMED).result().sent()).isTrue();
  }

  @Test
  void aStrangerWhoHasOnlyWrittenOrBeenUnsubscribedFromIsStillNew() {
    MessageRef news =
        exact(
            deliver(
                "INBOX", 0, about("a").header("List-Unsubscribe", "<mailto:ada@sender.example>")));
    mail().unsubscribe(news, Route.SEND, CONFIRMED);
    bridge().poll();
    Mail mail = restarted(Map.of("PROTON_APPROVAL", "new-recipients"));

    failure(
        ErrorCode.APPROVAL_REQUIRED,
        () -> mail.reply(ReplyRequest.of(news, "Hi").build(), Route.SEND, CONFIRMED));
  }

  @Test
  void aReleasedSecretIsFoundInEveryPartOfAMessage() throws IOException {
    new ReleasedSecrets(new PrivateFolder(home()), Clock.systemUTC()).remember(new Secret(SECRET));
    Path wide =
        Files.writeString(
            Path.of(attachable("wide.txt", "")), "\ufeff" + SECRET, StandardCharsets.UTF_16LE);
    Path falselyMarked =
        Files.writeString(
            Path.of(attachable("marked.txt", "")), "ÿþ" + SECRET, StandardCharsets.ISO_8859_1);
    MessageRef hidden =
        exact(
            deliver(
                "Drafts", 0, about("a").from("Me", owner()).html("<p hidden>" + SECRET + "</p>")));
    MessageRef filed = exact(deliver("INBOX", 0, about("a").file("a.csv", SECRET)));
    String sam = "sam@other.example";

    for (Letter.Builder letter :
        List.of(
            to(sam).body(SECRET),
            to(sam).subject(SECRET),
            to(sam).subject("pässw ord-1234"),
            to(sam).attach(List.of(attachable("joined.txt", "pässw\u034ford-1234"))),
            to(SECRET + " <" + sam + ">"),
            to(sam).attach(List.of(attachable("a.json", SECRET))),
            to(sam).attach(List.of(attachable("renamed.png", SECRET))),
            to(sam).attach(List.of(wide.toString())),
            to(sam).attach(List.of(falselyMarked.toString())),
            to(sam).attach(List.of(attachable("escape.txt", "\u001B$B" + SECRET))),
            to(sam).attach(List.of(attachable(SECRET + ".txt", "1"))))) {
      failure(ErrorCode.SECRET_IN_MESSAGE, () -> mail().createDraft(letter.build(), CONFIRMED));
    }
    failure(ErrorCode.SECRET_IN_MESSAGE, () -> mail().sendDraft(hidden, CONFIRMED));
    failure(
        ErrorCode.SECRET_IN_MESSAGE,
        () ->
            mail().forward(ForwardRequest.of(filed, List.of(sam)).build(), Route.SEND, CONFIRMED));

    assertThat(home().resolve("audit.log")).content(UTF_8).doesNotContain("word-1234");
  }

  @Test
  void aReleasedSecretIsFoundInAFileLabelledUtf7() {
    new ReleasedSecrets(new PrivateFolder(home()), Clock.systemUTC()).remember(new Secret(SECRET));
    byte[] spelled = "p+AOQ-ssword-1234".getBytes(UTF_8);
    MessageRef filed =
        exact(deliver("INBOX", 0, about("a").file("a.txt", "text/plain; charset=utf-7", spelled)));
    ForwardRequest request = ForwardRequest.of(filed, List.of("sam@other.example")).build();

    failure(ErrorCode.SECRET_IN_MESSAGE, () -> mail().forward(request, Route.SEND, CONFIRMED));
  }

  @Test
  void aReleasedSecretIsFoundInAnUnlabelledIso2022JpFile() throws IOException {
    String secret = "合言葉はさくら餅です";
    new ReleasedSecrets(new PrivateFolder(home()), Clock.systemUTC()).remember(new Secret(secret));
    Path file = Files.write(Path.of(attachable("a.txt", "")), secret.getBytes("ISO-2022-JP"));
    Letter letter = to("sam@other.example").attach(List.of(file.toString())).build();

    failure(ErrorCode.SECRET_IN_MESSAGE, () -> mail().createDraft(letter, CONFIRMED));
  }

  private static Letter.Builder to(String address) {
    return Letter.builder().to(List.of(address));
  }
}
