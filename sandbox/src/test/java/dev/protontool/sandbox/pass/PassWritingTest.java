package dev.protontool.sandbox.pass;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.sandbox.pass.SandboxItem.Content;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The stand-in writes as pass-cli does, traps included. */
class PassWritingTest {
  private static final SandboxItem LOGIN =
      SandboxItem.login("Shop")
          .with("password", "real")
          .withField("Password", Content.TEXT, "twin")
          .withField("Code", Content.TOTP, "JBSWY3DPEHPK3PXP");
  private static final SandboxShare VAULT = SandboxShare.vault("Home", List.of(LOGIN));
  private static final String SHARE = " --share-id=" + VAULT.id();
  private static final String ITEM = SHARE + " --item-id=" + LOGIN.id();
  private static final String CREATE = "item create login --from-template=-" + SHARE;
  private static final String ALIAS = "item alias create --prefix=p --output=json" + SHARE;

  private final SandboxPass pass = SandboxPass.start(List.of(VAULT));
  private final Map<String, String> environment = new HashMap<>(pass.environment());
  private String input = "{\"title\":\"Shop\",\"username\":\"店\",\"note\":\"dropped\"}";

  @AfterEach
  void stop() {
    pass.close();
  }

  @Test
  void aTemplateDropsUnknownKeysAndTheGenerateFlagsAndARepeatMakesATwin() throws Exception {
    String id = run(CREATE + " --generate-password").stdout();
    assertThat(id).isEqualTo(items().get(1).id() + "\n");
    assertThat(items().get(1).value("username")).isEqualTo("店");
    assertThat(items().get(1).value("password")).isEmpty();
    assertThat(items().get(1).whole(VAULT).toString()).doesNotContain("dropped");
    assertThat(run(CREATE).stdout()).isNotEqualTo(id);
    assertThat(run(CREATE + " --output=json").status()).isEqualTo(2);
    input = "{}";
    assertThat(run(CREATE).stderr()).contains("missing field `title`");
    assertThat(items()).hasSize(3);
  }

  @Test
  void aGeneratedPasswordIsStoredUnprintedAndTheGeneratorsNeedNoSession() throws Exception {
    Answer made = run("item create login --title=A --url=a --url=b --generate-password=20" + SHARE);
    assertThat(items().get(1).value("password")).matches("[a-z0-9]{20}");
    assertThat(made.stdout()).isEqualTo(items().get(1).id() + "\n");
    pass.setSession(PassSession.NONE);
    assertThat(run("password generate random").stdout()).hasSize(17);
    assertThat(run("password generate passphrase --count=2 --output=json").stdout())
        .containsPattern("\"password\" : \"[A-Z][a-z]+\\d-[A-Z][a-z]+\\d\"");
  }

  @Test
  void anUpdatePrefersACustomFieldAndPutsASeedIntoPlainText() throws Exception {
    assertThat(run("item update --field=password=new --field=totp=SEED" + ITEM).stdout())
        .isEqualTo("Updated field: password\nCreated new custom field: totp\n");
    assertThat(items().get(0).value("password")).isEqualTo("real");
    assertThat(items().get(0).whole(VAULT).toString())
        .contains("{\"Text\":\"new\"}", "{\"Text\":\"SEED\"}");
    assertThat(run("item update --field=Code=x" + ITEM).status()).isOne();
  }

  @Test
  void aViewerChangesNothingThoughAnUpdateSaysSo() throws Exception {
    pass.setShares(List.of(VAULT.as("Viewer")));
    pass.setSession(PassSession.TOKEN);
    assertThat(run(CREATE).stderr()).contains("NotAllowed");
    assertThat(run(ALIAS).stderr()).contains("Cannot create new item due to permissions");
    assertThat(run("item trash" + ITEM).stderr()).contains("Cannot delete item due to permissions");
    assertThat(run("item update --field=title=New" + ITEM))
        .extracting(Answer::status, Answer::stdout)
        .containsExactly(1, "Updated field: title\n");
    assertThat(run("vault create --name=V").stderr()).contains("Personal access tokens cannot");
    assertThat(items()).containsExactly(LOGIN);
  }

  @Test
  void anAgentsFailureDoesNotMeanThatNothingChanged() throws Exception {
    pass.setSession(PassSession.AGENT);
    assertThat(run(CREATE).stderr()).contains("must set");
    assertThat(run("item delete" + ITEM).stderr()).contains("must set");
    assertThat(items()).containsExactly(LOGIN);
    assertThat(run("item trash" + ITEM).stderr()).contains("must set");
    assertThat(items().get(0).state()).isEqualTo("Trashed");
    assertThat(run(ALIAS).stdout()).containsPattern("p\\.\\w+@alias.example");

    environment.put("PROTON_PASS_AGENT_REASON", "Sign up");
    pass.setFault(PassFault.RECORD_REFUSED);
    assertThat(run(CREATE)).extracting(Answer::status, Answer::stdout).containsExactly(1, "");
    assertThat(items())
        .extracting(SandboxItem::title)
        .containsExactly("Shop", "Alias for p", "Shop");
  }

  @Test
  void aMoveGivesANewIdAndADeleteSkipsTheTrash() throws Exception {
    SandboxShare other = SandboxShare.vault("Other", List.of());
    pass.setShares(List.of(VAULT, other));
    String moved =
        run("item move --from-share-id=%s --to-share-id=%s --item-id=%s"
                .formatted(VAULT.id(), other.id(), LOGIN.id()))
            .stdout()
            .strip();
    assertThat(moved).isNotEqualTo(LOGIN.id());
    assertThat(run("item delete --share-id=%s --item-id=%s".formatted(other.id(), moved)).status())
        .isZero();
    assertThat(pass.shares()).allMatch(share -> share.items().isEmpty());
  }

  private List<SandboxItem> items() {
    return pass.shares().get(0).items();
  }

  private Answer run(String line) throws Exception {
    ProcessBuilder builder = new ProcessBuilder(pass.executable().toString());
    builder.command().addAll(List.of(line.split(" ")));
    builder.environment().putAll(environment);
    Process process = builder.start();
    try (OutputStream in = process.getOutputStream()) {
      if (line.contains("--from-template")) {
        in.write(input.getBytes(UTF_8));
      }
    }
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Answer(process.waitFor(), out, err);
  }
}
