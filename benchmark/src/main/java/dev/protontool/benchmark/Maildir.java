package dev.protontool.benchmark;

import dev.protontool.mail.servers.DovecotServer;
import dev.protontool.sandbox.SandboxMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.angus.mail.imap.protocol.BASE64MailboxEncoder;

/** Fills a Dovecot by writing its files. A label becomes a folder with a copy. */
final class Maildir {
  private static final String USER = "me@proton.example";

  private Maildir() {}

  static Host serve(Iterable<SandboxMessage> account) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("proton-tool-dovecot");
    DovecotServer server = DovecotServer.start(folder);
    Host host =
        new Host(
            server.imapSettings(USER),
            null,
            () -> {
              server.close();
              Benchmark.delete(folder);
            });
    try {
      fill(folder.resolve("homes"), account);
      return host;
    } catch (IOException e) {
      host.close();
      throw e;
    }
  }

  private static void fill(Path homes, Iterable<SandboxMessage> account) throws IOException {
    Path root = homes.resolve("me/mail");
    for (SandboxMessage message : account) {
      byte[] raw = message.raw();
      String name =
          "%s.benchmark,S=%s,W=%s:2,%s%s"
              .formatted(
                  message.arrived().getEpochSecond(),
                  raw.length,
                  raw.length,
                  message.flags().contains("\\Flagged") ? "F" : "",
                  message.flags().contains("\\Seen") ? "S" : "");
      Path file = Files.write(current(root, message.folder()).resolve(name), raw);
      Files.setLastModifiedTime(file, FileTime.from(message.arrived()));
      for (String label : message.labels()) {
        Files.createLink(current(root, label).resolve(name), file);
      }
    }
    UserPrincipal owner = Files.getOwner(homes);
    try (Stream<Path> all = Files.walk(homes)) {
      for (Path path : all.toList()) {
        Files.setOwner(path, owner);
      }
    }
  }

  private static Path current(Path root, String mailbox) throws IOException {
    Path folder =
        mailbox.equals("INBOX")
            ? root
            : root.resolve("." + BASE64MailboxEncoder.encode(mailbox).replace('/', '.'));
    if (!Files.isDirectory(folder.resolve("cur"))) {
      for (String part : List.of("cur", "new", "tmp")) {
        Files.createDirectories(folder.resolve(part));
      }
    }
    return folder.resolve("cur");
  }
}
