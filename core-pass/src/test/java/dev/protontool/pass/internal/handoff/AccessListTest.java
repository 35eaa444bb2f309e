package dev.protontool.pass.internal.handoff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.protontool.pass.internal.handoff.files.FileName;
import dev.protontool.safety.Secret;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.UserPrincipal;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Windows' access lists, on a file system in memory. */
class AccessListTest {
  private final FileSystem disk =
      Jimfs.newFileSystem(
          Configuration.windows().toBuilder().setAttributeViews("basic", "owner", "acl").build());
  private final HandoffFolder folder = new HandoffFolder(disk.getPath("C:\\handoff"));

  @AfterEach
  void close() throws IOException {
    disk.close();
  }

  @Test
  void theFolderAndTheFileAllowTheirOwnerAlone() throws IOException {
    FileName name = FileName.fresh(FileName.newBatch(), Instant.EPOCH, FileName.Form.VALUE);
    folder.verify(Instant.EPOCH);
    folder.write(name, new Secret("value"));
    for (Path path : List.of(folder.path(), folder.file(name))) {
      assertThat(view(path).getAcl())
          .extracting(AclEntry::principal, AclEntry::type)
          .containsExactly(tuple(Files.getOwner(path), AclEntryType.ALLOW));
    }
    assertThat(view(folder.path()).getAcl().get(0).flags()).contains(AclEntryFlag.FILE_INHERIT);
  }

  @Test
  void aFolderThatAllowsAnotherUserIsRefusedAndLeftAsItIs() throws IOException {
    folder.verify(Instant.EPOCH);
    List<AclEntry> entries = List.of(view(folder.path()).getAcl().get(0), readableBy(stranger()));
    view(folder.path()).setAcl(entries);
    assertThatThrownBy(() -> folder.verify(Instant.EPOCH))
        .hasMessageContaining("open to other users");
    assertThat(view(folder.path()).getAcl()).isEqualTo(entries);
  }

  @Test
  void aFolderWithoutAListIsRefused() throws IOException {
    Files.createDirectory(folder.path());
    assertThatThrownBy(() -> folder.verify(Instant.EPOCH))
        .hasMessageContaining("open to other users");
  }

  @Test
  void anotherUsersPrivateFolderIsRefused() throws IOException {
    Files.setOwner(Files.createDirectory(folder.path()), stranger());
    view(folder.path()).setAcl(List.of(readableBy(stranger())));
    assertThatThrownBy(() -> folder.verify(Instant.EPOCH))
        .hasMessageContaining("belongs to another user");
    assertThat(folder.list()).isEmpty();
  }

  private UserPrincipal stranger() throws IOException {
    return disk.getUserPrincipalLookupService().lookupPrincipalByName("stranger");
  }

  private static AclEntry readableBy(UserPrincipal user) {
    return AclEntry.newBuilder()
        .setType(AclEntryType.ALLOW)
        .setPrincipal(user)
        .setPermissions(AclEntryPermission.READ_DATA)
        .build();
  }

  private static AclFileAttributeView view(Path path) {
    return Files.getFileAttributeView(path, AclFileAttributeView.class);
  }
}
