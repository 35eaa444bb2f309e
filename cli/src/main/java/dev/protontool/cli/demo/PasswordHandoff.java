package dev.protontool.cli.demo;

import static dev.protontool.sandbox.pass.SampleVaults.BANK;
import static dev.protontool.sandbox.pass.SampleVaults.PERSONAL;
import static dev.protontool.sandbox.pass.SampleVaults.SHOP;

import dev.protontool.cli.pass.PassCommands;
import dev.protontool.pass.Handoff;
import dev.protontool.pass.ItemList;
import dev.protontool.pass.ItemRef;
import dev.protontool.sandbox.pass.SampleVaults;
import dev.protontool.sandbox.pass.SandboxPass;
import java.util.List;
import java.util.Map;

final class PasswordHandoff implements Chapter {
  private static final String POLICY =
      "{\"allowed_items\":[{\"share_id\":\"%s\",\"item_id\":\"%s\",\"fields\":[\"username\",\"password\"]}]}"
          .formatted(PERSONAL.id(), SHOP.id());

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
    stage.say(
        "This runs on a stand-in for pass-cli. The owner's access policy allows one login of the vault, which is a standing yes.");
    try (PassCommands commands = stage.passCommands(Map.of("PROTON_PASS_ACCESS_POLICY", POLICY))) {
      ItemRef shop = ((ItemList) stage.pass(commands, List.of("items"))).items().get(0).ref();
      Handoff receipt = (Handoff) stage.pass(commands, handoff(shop, SampleVaults.SHOP_ORIGIN));
      Handoff.withFieldHandoff(
          receipt,
          typed ->
              stage.say(
                  "A script used the receipt, and what it got %s the shop's password."
                      .formatted(typed.equals(SampleVaults.SHOP_PASSWORD) ? "is" : "is not")));
      stage.say("It tries the same receipt again:");
      stage.refused(() -> Handoff.withFieldHandoff(receipt, typed -> {}));

      stage.say("A page that imitates the shop gets nothing, and nobody gets the bank's password:");
      stage.refused(
          () -> stage.pass(commands, handoff(shop, "https://shop.example.login.example")));
      stage.refused(
          () ->
              stage.pass(
                  commands,
                  handoff(new ItemRef(PERSONAL.id(), BANK.id()), "https://bank.example")));
    }
  }

  private static List<String> handoff(ItemRef item, String origin) {
    return List.of(
        "handoff",
        "--field",
        "password",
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
