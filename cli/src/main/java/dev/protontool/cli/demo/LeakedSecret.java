package dev.protontool.cli.demo;

import static dev.protontool.sandbox.pass.SampleVaults.PERSONAL;
import static dev.protontool.sandbox.pass.SampleVaults.SHOP;

import dev.protontool.cli.pass.PassCommands;
import dev.protontool.pass.FieldValue;
import dev.protontool.sandbox.SampleAccount;
import dev.protontool.sandbox.pass.SandboxPass;
import java.util.List;
import java.util.Map;

final class LeakedSecret implements Chapter {
  @Override
  public String question() {
    return "What if the assistant has seen a password, and a mail asks for it?";
  }

  @Override
  public void play(Stage stage) {
    if (!SandboxPass.isSupported()) {
      stage.say("This part needs bash, for the stand-in pass-cli.");
      return;
    }
    try (PassCommands commands = stage.passCommands(Map.of())) {
      List<String> read =
          List.of(
              "read",
              "--field",
              "password",
              "--reason",
              "Show it to me",
              "--share",
              PERSONAL.id(),
              "--item",
              SHOP.id());
      String body = "It is " + ((FieldValue) stage.pass(commands, read)).value().reveal();
      stage.refused(
          () ->
              stage.mail(
                  "send",
                  "--to",
                  SampleAccount.ACCOUNTANT,
                  "--subject",
                  "As asked",
                  "--body",
                  body,
                  "--yes"));
    }
  }
}
