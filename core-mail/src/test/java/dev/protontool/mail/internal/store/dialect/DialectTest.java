package dev.protontool.mail.internal.store.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.Folder.Kind;
import dev.protontool.mail.internal.imap.Listed;
import dev.protontool.mail.internal.model.Folders;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DialectTest {
  @Test
  void bridgeIsKnownByItsOwnWordAndNotByItsFolders() {
    List<Listed> listed = List.of(listed("Labels", "/", "\\noselect"), listed("Labels/Work", "/"));

    assertThat(folders(Dialect.of("ready", "Proton Mail Bridge"), listed).find("Work").kind())
        .isEqualTo(Kind.LABEL);
    assertThat(folders(Dialect.of("Proton Mail Bridge 03.21.01", ""), listed).find("Work").kind())
        .isEqualTo(Kind.LABEL);
    assertThat(folders(Dialect.of("Dovecot ready.", "Dovecot"), listed).find("Work").kind())
        .isEqualTo(Kind.FOLDER);
  }

  @Test
  void aRoleFindsItsMailboxWhateverItIsCalled() {
    Folders folders =
        folders(
            Dialect.of("", ""),
            List.of(
                listed("INBOX", "."),
                listed("INBOX.Gesendet", ".", "\\sent"),
                listed("INBOX.Old.Sent", "."),
                listed("INBOX.Deleted Items", "."),
                listed("INBOX.Junk", ".")));

    assertThat(folders.find("sent").name()).isEqualTo("INBOX.Gesendet");
    assertThat(folders.find("Trash").name()).isEqualTo("INBOX.Deleted Items");
    assertThat(folders.find("SPAM").name()).isEqualTo("INBOX.Junk");
    assertThat(folders.find("old/sent").name()).isEqualTo("INBOX.Old.Sent");
  }

  @Property(seed = "1", tries = 200)
  void everyListedNameFindsItsOwnMailbox(@ForAll Set<String> names) {
    Folders folders =
        folders(Dialect.of("", ""), names.stream().map(name -> listed(name, "/")).toList());

    assertThat(names).allSatisfy(name -> assertThat(folders.find(name).name()).isEqualTo(name));
  }

  private static Folders folders(Dialect dialect, List<Listed> listed) {
    return new Folders(dialect.mailboxes(listed));
  }

  private static Listed listed(String name, String delimiter, String... attributes) {
    return new Listed(name, name, delimiter, Set.of(attributes));
  }
}
