package dev.protontool.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.Approver;
import dev.protontool.sandbox.SandboxMessage;
import java.time.Instant;

final class StandingRule implements Chapter {
  private static final String NEXT_ISSUE =
      """
      From: The Allotment Letter <hello@allotment-letter.example>\r
      To: me@proton.example\r
      Subject: Issue 49: slugs\r
      Message-ID: <49@allotment-letter.example>\r
      \r
      They are back.\r
      """;

  @Override
  public String question() {
    return "From now on, archive the allotment newsletter.";
  }

  @Override
  public void play(Stage stage) {
    stage.ownerWillSay(Approver.Answer.YES);
    stage.mail(
        "create-rule", "--query", "from:allotment-letter.example", "--to", "Archive", "--yes");
    stage.say("The next issue arrives.");
    stage.arrives(SandboxMessage.of("INBOX", Instant.now(), NEXT_ISSUE.getBytes(UTF_8)));
    stage.runWhatIsDue();
    stage.mail("pending");
    stage.say("A rule acts once on each message, and each run can be undone.");
  }
}
