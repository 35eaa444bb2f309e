package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import java.util.Map;
import org.junit.jupiter.api.Test;

interface FolderContract extends MailFixture {
  @Test
  default void foldersAreListedLiveWithTheirRoles() {
    assertThat(mail().listFolders().folders())
        .startsWith(new Folder("INBOX", Folder.Kind.SYSTEM, Folder.Role.INBOX))
        .contains(new Folder("Spam", Folder.Kind.SYSTEM, Folder.Role.SPAM));

    String travel = account().folder("旅行");

    assertThat(mail().listFolders().folders())
        .contains(new Folder(travel, Folder.Kind.FOLDER, null));
  }

  @Test
  default void statusFollowsAFolderThatIsOpen() {
    account().setFlag(deliver("INBOX", 0, about("one")), "\\Seen", true);
    MessageRef first = mail().search(Search.builder().build()).messages().get(0).ref();
    deliver("INBOX", 1, about("two"));

    assertThat(mail().folderStatus("inbox"))
        .isEqualTo(new FolderStatus("INBOX", 2, 1, 3, first.uidvalidity()));
  }

  @Test
  default void aFolderIsFoundByItsShortNameInAnyCaseOrNormalisation() {
    String taxes = account().folder("Steuererklärung");
    deliver(taxes, 0, about("Bescheid"));

    Row row =
        mail().search(Search.builder().folder("STEUERERKLA\u0308RUNG").build()).messages().get(0);

    assertThat(row.ref().folder()).isEqualTo(taxes);
  }

  @Test
  default void anUnknownFolderIsAnsweredWithWhatExists() {
    String admin = account().folder("Admin");

    assertThat(failure(ErrorCode.NOT_FOUND, () -> mail().folderStatus("Admn\"\r\nA1 LOGOUT")))
        .hasMessageContainingAll("INBOX", admin);
    assertThat(mail().folderStatus("admin").folder()).isEqualTo(admin);
  }

  @Test
  default void aWrongPasswordNamesTheSettingAndNotThePassword() {
    Mail wrong = restarted(Map.of("PROTON_BRIDGE_PASSWORD", "not-this-one"));

    assertThat(failure(ErrorCode.LOGIN_FAILED, wrong::listFolders))
        .hasMessageContaining("PROTON_BRIDGE_PASSWORD")
        .hasMessageNotContaining("not-this-one");
  }
}
