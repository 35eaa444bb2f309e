package dev.protontool.sandbox.pass;

import dev.protontool.sandbox.pass.SandboxItem.Content;
import java.util.List;

/** The demo's made-up vaults. */
public final class SampleVaults {
  public static final String SHOP_ORIGIN = "https://shop.example";
  public static final String SHOP_PASSWORD = "plum-Orbit-41-lantern";

  public static final SandboxItem SHOP =
      SandboxItem.login("Corner Shop")
          .with("username", "kim")
          .with("password", SHOP_PASSWORD)
          .with("totp_uri", "otpauth://totp/Shop:kim?secret=GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ")
          .withUrl(SHOP_ORIGIN + "/login")
          .withField("Recovery code", Content.HIDDEN, "7731-0958-2246");

  public static final SandboxItem BANK =
      SandboxItem.login("Harbour Bank")
          .with("email", "me@proton.example")
          .with("password", "quiet-Ferry-88-maple")
          .withUrl("https://bank.example");

  public static final SandboxShare PERSONAL =
      SandboxShare.vault(
          "Personal",
          List.of(
              SHOP,
              BANK,
              SandboxItem.creditCard("Travel card")
                  .with("cardholder_name", "Kim Example")
                  .with("card_type", "Visa")
                  .with("number", "4111111111111111")
                  .with("verification_number", "737")
                  .with("expiration_date", "2029-04"),
              SandboxItem.wifi("Home Wi-Fi")
                  .with("ssid", "Attic")
                  .with("password", "tin-Kettle-20-harp")
                  .with("security", "WPA3"),
              SandboxItem.note("Bicycle", "Frame number WX-20419. The spare key is with Sam."),
              SandboxItem.login("Old forum").with("username", "kim99").trashed()));

  public static final SandboxShare WORK =
      SandboxShare.vault(
          "Work",
          List.of(
              SandboxItem.custom("データベース")
                  .withSection("本番", "パスワード", Content.HIDDEN, "桜-Cedar-57-river")
                  .withSection("検証", "パスワード", Content.HIDDEN, "梅-Birch-12-stone"),
              SandboxItem.note("On call", "Escalate to the database team after 15 minutes.")));

  private SampleVaults() {}

  public static List<SandboxShare> shares() {
    return List.of(PERSONAL, WORK);
  }
}
