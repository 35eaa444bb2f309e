package dev.protontool.mail.internal.documents;

import dev.protontool.mail.internal.mime.Addresses;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.HeaderText;
import dev.protontool.mail.internal.mime.Layouts;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.List;
import java.util.stream.Collectors;

/** An attached message: its main headers, the names of its files, and its body. */
final class MailFiles {
  private MailFiles() {}

  static Extracted read(Source source) {
    source.requireFirstPageWithin(1);
    RawMessage message = new RawMessage(source.bytes);
    if (message.headers().fields().isEmpty()) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This file is not a mail message, whatever its name says. Open it in a mail client.");
    }
    StringBuilder text = new StringBuilder();
    for (String name : List.of("From", "To", "Cc", "Reply-To")) {
      List<Address> addresses = Addresses.parse(message.headers().wireValue(name));
      line(text, name, addresses.stream().map(Address::toString).collect(Collectors.joining(", ")));
    }
    for (String name : List.of("Date", "Subject")) {
      line(text, name, HeaderText.decode(message.headers().wireValue(name)));
    }
    Layout layout = Layouts.of(message.root());
    line(text, "Attachments", String.join(", ", layout.documentNames()));
    PlainText body = BodyText.of(layout.body(), message::wireBytes);
    return Extracted.of(new PlainText(text + "\n" + body.text(), body.hiddenTextRemoved()));
  }

  private static void line(StringBuilder text, String name, String value) {
    if (!value.isEmpty()) {
      text.append(name).append(": ").append(value).append('\n');
    }
  }
}
