package dev.protontool.mail;

import dev.protontool.mail.servers.TestAccount;
import dev.protontool.safety.Approver;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a new account and private folder, in Berlin's time zone. */
abstract class AccountFixture implements MailFixture {
  static final ZoneId ZONE = ZoneId.of("Europe/Berlin");

  @TempDir Path folder;
  private final List<Mail> opened = new ArrayList<>();
  private TestAccount account;

  abstract TestAccount newAccount();

  @BeforeEach
  void openAccount() {
    account = newAccount();
    restarted(Map.of());
  }

  @AfterEach
  void closeAccount() {
    opened.forEach(Mail::close);
    account.close();
  }

  @Override
  public TestAccount account() {
    return account;
  }

  @Override
  public Mail mail() {
    return opened.get(0);
  }

  @Override
  public Mail restarted(Map<String, String> settings) {
    return restarted(settings, Clock.system(ZONE));
  }

  @Override
  public Mail restarted(Map<String, String> settings, Clock clock) {
    return restarted(settings, Approver.NONE, clock);
  }

  Mail restarted(Map<String, String> settings, Approver approver, Clock clock) {
    Map<String, String> environment = new HashMap<>(account.environment());
    environment.put("PROTON_TOOL_HOME", home().toString());
    // What a server does with a send is the same whoever approved it.
    environment.put("PROTON_APPROVAL", "off");
    environment.putAll(settings);
    Mail mail = new Mail(environment, approver, clock);
    opened.add(mail);
    return mail;
  }

  @Override
  public Path home() {
    return folder.resolve("home");
  }
}
