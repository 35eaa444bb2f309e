package dev.protontool.pass.internal.handoff.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Makes and checks owner-only files and folders, by POSIX mode or else by access list. */
public final class Privacy {
  private Privacy() {}

  public static void createFolder(Path folder) throws IOException {
    if (hasModes(folder)) {
      Files.createDirectory(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } else {
      restrict(
          Files.createDirectory(folder),
          Set.of(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT));
    }
  }

  public static void createFile(Path file) throws IOException {
    if (hasModes(file)) {
      Files.createFile(
          file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    } else {
      restrict(Files.createFile(file), Set.of());
    }
  }

  public static boolean isOwnerOnly(Path path) throws IOException {
    if (hasModes(path)) {
      return PosixFilePermissions.toString(Files.getPosixFilePermissions(path, NOFOLLOW_LINKS))
          .endsWith("------");
    }
    AclFileAttributeView view = accessList(path);
    UserPrincipal owner = view.getOwner();
    List<AclEntry> entries = view.getAcl();
    // Windows reports a missing list, which lets everyone in, as an empty one.
    return !entries.isEmpty()
        && entries.stream()
            .noneMatch(
                entry -> entry.type() == AclEntryType.ALLOW && !entry.principal().equals(owner));
  }

  private static void restrict(Path path, Set<AclEntryFlag> flags) throws IOException {
    AclFileAttributeView view = accessList(path);
    view.setAcl(
        List.of(
            AclEntry.newBuilder()
                .setType(AclEntryType.ALLOW)
                .setPrincipal(view.getOwner())
                .setPermissions(EnumSet.allOf(AclEntryPermission.class))
                .setFlags(flags)
                .build()));
  }

  private static AclFileAttributeView accessList(Path path) throws IOException {
    AclFileAttributeView view =
        Files.getFileAttributeView(path, AclFileAttributeView.class, NOFOLLOW_LINKS);
    if (view == null) {
      throw new IOException("the file system has neither modes nor access lists");
    }
    return view;
  }

  private static boolean hasModes(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
