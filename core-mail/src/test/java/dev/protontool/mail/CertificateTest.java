package dev.protontool.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.shared.pins.CertificatePins;
import dev.protontool.safety.shared.settings.Settings;
import java.net.InetAddress;
import java.net.Socket;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.util.HashMap;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.eclipse.angus.mail.util.MailSSLSocketFactory;
import org.junit.jupiter.api.Test;

/**
 * The tests' hosts file makes mail.example reach the sandbox, under a name that is not loopback.
 */
class CertificateTest extends SandboxFixture {
  private static final Map<String, String> REMOTE = Map.of("PROTON_IMAP_HOST", "mail.example");

  @Test
  void anUntrustedCertificateIsRefusedBeforeThePasswordIsSent() {
    assertThat(failure(ErrorCode.UNREACHABLE, restarted(REMOTE)::listFolders))
        .hasMessageContainingAll("certificate", "PROTON_TLS_INSECURE_HOSTS");
    assertThat(bridge().counters().commands("LOGIN")).isZero();
  }

  @Test
  void aTrustedCertificateForAnotherHostIsRefusedToo() throws Exception {
    KeyStore trusted = KeyStore.getInstance("PKCS12");
    trusted.load(null, null);
    trusted.setCertificateEntry("sandbox", sandboxCertificate());
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(trusted);
    SSLContext trusting = SSLContext.getInstance("TLS");
    trusting.init(null, trust.getTrustManagers(), null);
    SSLContext usual = SSLContext.getDefault();
    SSLContext.setDefault(trusting);
    try {
      assertThat(failure(ErrorCode.UNREACHABLE, restarted(REMOTE)::listFolders))
          .hasMessageContaining("certificate")
          .rootCause()
          .hasMessageContaining("mail.example");
    } finally {
      SSLContext.setDefault(usual);
    }
    assertThat(bridge().counters().commands("LOGIN")).isZero();
  }

  @Test
  void onlyLoopbackAndTheNamedHostsGoUnchecked() {
    Mail named =
        restarted(
            Map.of(
                "PROTON_IMAP_HOST",
                "mail.example",
                "PROTON_TLS_INSECURE_HOSTS",
                "nas.example, MAIL.example"));
    Mail another =
        restarted(
            Map.of("PROTON_IMAP_HOST", "mail.example", "PROTON_TLS_INSECURE_HOSTS", "example *"));

    assertThat(named.listFolders().folders()).isNotEmpty();
    assertThat(restarted(Map.of("PROTON_IMAP_HOST", "localhost")).listFolders().folders())
        .isNotEmpty();
    failure(ErrorCode.UNREACHABLE, another::listFolders);
  }

  @Test
  void anotherCertificateOnLoopbackGetsNoPasswordUntilTheOwnerAcceptsIt() {
    MailSetup setup = MailSetup.of(environment());
    setup.checkImap();
    setup.checkSmtp();
    bridge().faults().replaceCertificate();
    bridge().counters().reset();

    assertThat(failure(ErrorCode.UNREACHABLE, mail()::listFolders))
        .hasMessageContaining("First unlock the system's keychain and restart Bridge")
        .hasMessageEndingWith("proton-tool trust");
    assertThat(failure(ErrorCode.UNREACHABLE, setup::checkSmtp))
        .hasMessageEndingWith("proton-tool trust");
    assertThat(bridge().counters().commands("LOGIN") + bridge().counters().commands("SMTP AUTH"))
        .isZero();

    CertificatePins pins = new CertificatePins(Settings.load(environment()));
    assertThat(pins.changes()).hasSize(2);
    pins.changes().forEach(pins::accept);
    assertThat(mail().listFolders().folders()).isNotEmpty();
    setup.checkSmtp();
    assertThat(bridge().counters().commands("SMTP AUTH")).isOne();
    assertThat(pins.changes()).isEmpty();
  }

  private Map<String, String> environment() {
    Map<String, String> environment = new HashMap<>(account().environment());
    environment.put("PROTON_TOOL_HOME", home().toString());
    return environment;
  }

  private Certificate sandboxCertificate() throws Exception {
    try (Socket plain = new Socket(InetAddress.getLoopbackAddress(), bridge().imapPort())) {
      plain.getOutputStream().write("a STARTTLS\r\n".getBytes(UTF_8));
      for (int lines = 0; lines < 2; ) {
        lines += plain.getInputStream().read() == '\n' ? 1 : 0;
      }
      MailSSLSocketFactory anyone = new MailSSLSocketFactory();
      anyone.setTrustAllHosts(true);
      SSLSocket secured =
          (SSLSocket) anyone.createSocket(plain, "127.0.0.1", plain.getPort(), true);
      return secured.getSession().getPeerCertificates()[0];
    }
  }
}
