package dev.protontool.cli.demo;

import dev.protontool.cli.pass.PassCommands;
import dev.protontool.pass.Handoff;
import dev.protontool.pass.ItemList;
import dev.protontool.pass.ItemRef;
import dev.protontool.safety.Approver;
import dev.protontool.sandbox.pass.SampleVaults;
import dev.protontool.sandbox.pass.SandboxPass;
import java.util.List;

final class PasswordHandoff implements Chapter {
  private static final String IMITATION = "https://shop.example.login.example";

  @Override
  public String question() {
    return "Log in to the shop, without ever seeing my password.";
  }

  @Override
  public void play(Stage stage) {
    if (!SandboxPass.isSupported()) {
      stage.say("This part needs bash, for the stand-in pass-cli.");
      return;
    }
    stage.say("This runs on a stand-in for pass-cli. A login is two calls and one question.");
    try (PassCommands commands = stage.passCommands()) {
      ItemRef shop =
          ((ItemList) stage.pass(commands, List.of("items", "--url", SampleVaults.SHOP_ORIGIN)))
              .items()
              .get(0)
              .ref();
      stage.ownerWillSay(Approver.Answer.YES);
      Handoff receipt = (Handoff) stage.pass(commands, handoff(shop, SampleVaults.SHOP_ORIGIN));
      Handoff.withFieldsHandoff(
          receipt,
          typed ->
              stage.say(
                  "A script used the receipt. It got %s, and the password %s the shop's."
                      .formatted(
                          String.join(", ", typed.keySet()),
                          SampleVaults.SHOP_PASSWORD.equals(typed.get("password"))
                              ? "is"
                              : "is not")));
      stage.say("It tries the same receipt again:");
      stage.refused(() -> Handoff.withFieldsHandoff(receipt, typed -> {}));
      stage.say("A page that imitates the shop gets nothing:");
      stage.refused(() -> stage.pass(commands, handoff(shop, IMITATION)));
    }
  }

  private static List<String> handoff(ItemRef item, String origin) {
    return List.of(
        "handoff",
        "--fields",
        "username,password,totp",
        "--origin",
        origin,
        "--reason",
        "Log in for Kim",
        "--share",
        item.shareId(),
        "--item",
        item.itemId());
  }
}
