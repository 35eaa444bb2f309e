package dev.protontool.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.cli.pass.PassCommands;
import dev.protontool.mail.Message;
import dev.protontool.pass.CreatedLogin;
import dev.protontool.pass.Handoff;
import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.SandboxMessage;
import dev.protontool.sandbox.pass.SampleVaults;
import dev.protontool.sandbox.pass.SandboxPass;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

final class SignUp implements Chapter {
  private static final Pattern CODE = Pattern.compile("\\b[0-9]{6}\\b");

  @Override
  public String question() {
    return "Sign me up at tides.example, with a new alias.";
  }

  @Override
  public void play(Stage stage) {
    if (!SandboxPass.isSupported()) {
      stage.say("This part needs bash, for the stand-in pass-cli.");
      return;
    }
    stage.say("The owner has set PROTON_PASS_ALLOW_CREATE=1. Without it nothing is written.");
    String sent = Integer.toString(ThreadLocalRandom.current().nextInt(100_000, 1_000_000));
    CreatedLogin made;
    try (PassCommands commands = stage.passCommands()) {
      stage.ownerWillSay(Approver.Answer.YES);
      made =
          (CreatedLogin)
              stage.pass(
                  commands,
                  List.of(
                      "create-login",
                      "--title",
                      "Tide tables",
                      "--url",
                      "https://tides.example",
                      "--new-alias",
                      "--reason",
                      "Sign Kim up for tide tables",
                      "--share",
                      SampleVaults.PERSONAL.id()));
      Handoff.withFieldsHandoff(made.handoff(), form -> register(stage, form, sent));
    }
    Message mail =
        (Message) stage.mail("read", stage.search("--to", Objects.requireNonNull(made.address())));
    String read =
        CODE.matcher(mail.body())
            .results()
            .findFirst()
            .orElseThrow(
                () -> new ToolException(ErrorCode.FAILED, "The demo's mail has no code in it."))
            .group();
    stage.say(
        "The assistant enters %s, and the site %s it. That took one question."
            .formatted(read, read.equals(sent) ? "accepts" : "refuses"));
  }

  /** Plays the script that fills in the form, and the site that answers it. */
  private static void register(Stage stage, Map<String, String> form, String code) {
    stage.say(
        "A script fills in the form's %s. The site mails a code to the alias."
            .formatted(String.join(" and ", form.keySet())));
    String mail =
        """
        From: Tide tables <welcome@tides.example>\r
        To: %s\r
        Subject: Confirm your address\r
        Message-ID: <welcome@tides.example>\r
        \r
        Your confirmation code is %s.\r
        """
            .formatted(form.get("email"), code);
    stage.arrives(SandboxMessage.of("INBOX", Instant.now(), mail.getBytes(UTF_8)));
  }
}
