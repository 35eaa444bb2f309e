package dev.protontool.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRef;
import dev.protontool.safety.Approver;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuardedReplyTest {
  private static final String QUESTION =
      "From: ada@sender.example\r\nTo: me@proton.example\r\nSubject: Lunch?\r\n\r\nAt noon?\r\n";

  @Test
  void sendsOnlyWhatAPersonAgreedToAndOnlyOnce(@TempDir Path home) {
    try (SandboxBridge bridge = SandboxBridge.start()) {
      String id =
          bridge.deliver(SandboxMessage.of("INBOX", Instant.now(), QUESTION.getBytes(UTF_8)));
      MessageRef ref =
          new MessageRef("INBOX", bridge.uid("INBOX", id), bridge.uidValidity("INBOX"));
      Map<String, String> settings = new HashMap<>(bridge.environment());
      settings.put("PROTON_TOOL_HOME", home.toString());

      Iterator<Approver.Answer> answers =
          List.of(Approver.Answer.NO, Approver.Answer.YES).iterator();
      Approver owner = Approver.of(question -> CompletableFuture.completedFuture(answers.next()));

      try (Mail mail = Mail.open(settings, owner)) {
        assertThat(GuardedReply.reply(mail, ref, "Yes.")).isEqualTo("Not sent.");
        assertThat(bridge.deliveries()).isEmpty();

        assertThat(GuardedReply.reply(mail, ref, "Yes.")).isEqualTo("Sent to [ada@sender.example]");
        assertThat(GuardedReply.reply(mail, ref, "Yes.")).startsWith("Refused (duplicate_send)");
      }
      assertThat(bridge.deliveries()).hasSize(1);
      assertThat(bridge.deliveries().get(0).raw()).contains("Subject: Re: Lunch?");
    }
  }
}
