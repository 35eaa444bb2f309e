package dev.protontool.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.servers.TestAccount;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The latest mail that SMTP took, as Angus Mail parses it. */
record Delivered(MimeMessage message, List<Part> parts) {
  static Delivered by(TestAccount account) throws Exception {
    List<TestAccount.Received> all = account.received();
    MimeMessage message =
        new MimeMessage(
            null, new ByteArrayInputStream(all.get(all.size() - 1).raw().getBytes(UTF_8)));
    List<Part> parts = new ArrayList<>();
    collect(message, parts);
    return new Delivered(message, parts);
  }

  Part part(String type) throws Exception {
    for (Part part : parts) {
      if (part.isMimeType(type)) {
        return part;
      }
    }
    throw new AssertionError("no " + type);
  }

  String text(String type) throws Exception {
    return new String(part(type).getInputStream().readAllBytes(), UTF_8).replace("\r\n", "\n");
  }

  List<String> fileNames() throws Exception {
    List<String> names = new ArrayList<>();
    for (Part part : parts) {
      Stream.ofNullable(part.getFileName()).forEach(names::add);
    }
    return names;
  }

  private static void collect(Part part, List<Part> leaves) throws Exception {
    if (!part.isMimeType("multipart/*")) {
      leaves.add(part);
      return;
    }
    Multipart children = (Multipart) part.getContent();
    for (int at = 0; at < children.getCount(); at++) {
      collect(children.getBodyPart(at), leaves);
    }
  }
}
