package dev.protontool.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.security.cert.X509Certificate;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectingTest extends BridgeFixture {
  @Test
  void theGreetingListsMoreThanCapabilityDoesBeforeLogin() throws IOException {
    try (BareClient stranger = new BareClient(bridge)) {
      assertThat(stranger.greeting).contains("MOVE STARTTLS UIDPLUS UNSELECT] Proton Mail Bridge");
      assertThat(stranger.ask("CAPABILITY"))
          .startsWith("* CAPABILITY AUTH=PLAIN ID IDLE IMAP4rev1 STARTTLS\r\n");
      assertThat(stranger.ask("ID (\"name\" \"x\")"))
          .contains("\"name\" \"Proton Mail Bridge\"", "\"vendor\" \"TODO\"");
      assertThat(stranger.ask("LIST \"\" *")).startsWith("a NO");
    }
    assertThat(client.ask("CAPABILITY")).contains("UIDPLUS");
  }

  @Test
  void theCertificateIsSelfSignedAndNamesOnlyTheLoopbackAddress() throws Exception {
    try (BareClient secure = new BareClient(bridge)) {
      X509Certificate certificate = secure.startTls();
      certificate.verify(certificate.getPublicKey());
      certificate.checkValidity();
      assertThat(certificate.getSubjectX500Principal().getName())
          .isEqualTo("CN=127.0.0.1,OU=Proton Mail,O=Proton AG,C=CH");
      assertThat(certificate.getSubjectAlternativeNames()).containsExactly(List.of(7, "127.0.0.1"));
      assertThat(certificate.getBasicConstraints()).isNotNegative();
      assertThat(secure.ask("CAPABILITY")).contains("STARTTLS");
      assertThat(secure.ask("LOGIN ME@proton.example " + BareClient.password(bridge)))
          .startsWith("a OK");
    }
  }

  @Test
  void aWrongPasswordReadsAsNoSuchUserAndNeverLocksOut() throws IOException {
    String password = BareClient.password(bridge);
    try (BareClient guest = new BareClient(bridge)) {
      assertThat(guest.ask("LOGIN me@proton.example wrong")).isEqualTo("a NO no such user\r\n");
      assertThat(guest.ask("LOGIN me+tag@proton.example " + password)).contains("no such user");
      assertThat(guest.ask("LOGIN me@proton.example wrong")).contains("too many login attempts");
      assertThat(guest.ask("LOGIN me@proton.example " + password)).startsWith("a OK");
    }
  }

  @Test
  void authenticatePlainTakesNoInitialResponse() throws IOException {
    String credentials =
        Base64.getEncoder()
            .encodeToString(
                ("\0me@proton.example\0" + BareClient.password(bridge)).getBytes(UTF_8));
    try (BareClient guest = new BareClient(bridge)) {
      assertThat(guest.ask("AUTHENTICATE PLAIN " + credentials)).startsWith("a BAD");
      assertThat(guest.ask("AUTHENTICATE PLAIN")).startsWith("+");
      assertThat(guest.tell(credentials)).startsWith("a OK");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NAMESPACE",
        "ENABLE UTF8=ACCEPT",
        "UID SORT (DATE) UTF-8 ALL",
        "SEARCH RETURN (COUNT) ALL",
        "SEARCH TEXT {1+}",
        "FETCH 1 (MODSEQ)",
        "FETCH 0 UID",
        "FETCH 1 BODY[MIME]",
        "SEARCH SINCE 2026-07-01",
        "LIST \"\" * RETURN (SPECIAL-USE)",
        "STATUS INBOX (SIZE)",
        "SELECT \"INBOX",
        "UID FETCH 99999999999 UID"
      })
  void extensionsThatBridgeLacksAndBrokenCommandsAreBad(String command) throws IOException {
    examine("Subject: x\n\n");
    assertThat(client.ask(command)).startsWith("a BAD");
    assertThat(client.ask("NOOP")).startsWith("a OK");
  }

  @Test
  void twentyBadCommandsInARowEndTheConnection() throws IOException {
    for (int i = 0; i < 20; i++) {
      assertThat(client.ask("NONSENSE")).startsWith("a BAD");
    }
    assertThatIOException().isThrownBy(client::line);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 30 << 20})
  void anEmptyOrHugeLiteralEndsTheConnectionWithoutAReply(int size) throws IOException {
    client.write("a EXAMINE {" + size + "}");
    assertThatIOException().isThrownBy(client::line);
  }
}
