package dev.protontool.cli.mail;

import dev.protontool.mail.Letter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The fields of a message or draft, its text aside. */
final class LetterOptions {
  @Option(names = "--to", paramLabel = "ADDRESS", description = "Repeat it, or use commas.")
  List<String> to = new ArrayList<>();

  @Option(names = "--cc", paramLabel = "ADDRESS", description = "As --to.")
  List<String> cc = new ArrayList<>();

  @Option(names = "--bcc", paramLabel = "ADDRESS", description = "As --to.")
  List<String> bcc = new ArrayList<>();

  @Option(names = "--subject", paramLabel = "TEXT", description = "The subject.")
  @Nullable String subject;

  @Option(names = "--in-reply-to", paramLabel = "ID", description = "The Message-ID it answers.")
  @Nullable String inReplyTo;

  @Option(names = "--references", paramLabel = "IDS", description = "Its thread's Message-IDs.")
  @Nullable String references;

  @Mixin AuthorOptions author = new AuthorOptions();

  Letter.Builder withBody(@Nullable String body) {
    return Letter.builder()
        .to(to)
        .cc(cc)
        .bcc(bcc)
        .subject(subject)
        .body(body)
        .fromAddress(author.from)
        .inReplyTo(inReplyTo)
        .references(references)
        .attach(author.files())
        .attachFrom(author.attachFrom)
        .format(author.style.format());
  }
}
