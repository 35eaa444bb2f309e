package dev.protontool.safety.shared.approval;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.shared.files.PrivateFolder;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;

/** What both ends of an approval socket share. */
final class Sockets {
  static final String LIST = "proposals";

  /** The shortest limit that a system sets on a socket's path, less a margin. */
  private static final int LONGEST_PATH = 100;

  /** Binds or connects. */
  interface Use<T> {
    T at(UnixDomainSocketAddress address) throws IOException;
  }

  private Sockets() {}

  static Path folderIn(PrivateFolder shared) {
    return shared.outsideAppData().resolve("approve");
  }

  /** A path that is too long is reached through a short link to its folder. */
  static <T> T reach(Path socket, Use<T> use) throws IOException {
    if (socket.toString().getBytes(UTF_8).length <= LONGEST_PATH) {
      return use.at(UnixDomainSocketAddress.of(socket));
    }
    Path temporary = Files.createTempDirectory("pt");
    Path link = temporary.resolve("l");
    try {
      Files.createSymbolicLink(link, socket.resolveSibling(""));
      return use.at(UnixDomainSocketAddress.of(link.resolve(socket.getFileName())));
    } finally {
      Files.deleteIfExists(link);
      Files.delete(temporary);
    }
  }
}
