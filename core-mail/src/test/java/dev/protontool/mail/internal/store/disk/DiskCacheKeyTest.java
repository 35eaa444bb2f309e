package dev.protontool.mail.internal.store.disk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.Folder;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Cache;
import dev.protontool.mail.internal.store.cache.MailboxCache;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskCacheKeyTest {
  @Test
  void anInterruptedWaitForTheKeyIsTriedAgainAndARefusalIsNot(@TempDir Path folder) {
    AtomicInteger asked = new AtomicInteger();
    DiskCache disk =
        new DiskCache(
            new DiskCache.Place(
                folder,
                folder.resolve("lock"),
                "me",
                () -> {
                  asked.incrementAndGet();
                  throw new ToolException(ErrorCode.KEYRING_UNAVAILABLE, "It is locked.");
                },
                () -> true));
    MailboxCache inbox =
        new Cache(0)
            .shelf(
                new Mailbox("INBOX", "INBOX", "/", Folder.Kind.SYSTEM, null, true),
                1,
                () -> Instant.EPOCH);

    Thread.currentThread().interrupt();
    assertThat(disk.load(inbox)).isEmpty();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(disk.trouble()).isEmpty();

    disk.load(inbox);
    disk.load(inbox);
    assertThat(asked).hasValue(2);
    assertThat(disk.trouble()).contains("It is locked.");
  }
}
