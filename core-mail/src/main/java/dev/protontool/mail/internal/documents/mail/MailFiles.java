package dev.protontool.mail.internal.documents.mail;

import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Source;
import dev.protontool.mail.internal.mime.Addresses;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.HeaderText;
import dev.protontool.mail.internal.mime.Layouts;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An attached message: its main headers, the names of its files, and its body. */
public final class MailFiles {
  private static final int LONGEST_LINE = 2000;

  private MailFiles() {}

  public static Extracted read(Source source) {
    source.requireFirstPageWithin(1);
    RawMessage message = new RawMessage(source.bytes);
    if (message.headers().fields().isEmpty()) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This file is not a mail message, whatever its name says. Open it in a mail client.");
    }
    Layout layout = Layouts.of(message.root());
    Map<String, List<?>> headers = new LinkedHashMap<>();
    for (String name : List.of("From", "To", "Cc", "Reply-To")) {
      headers.put(name, Addresses.parse(message.headers().wireValue(name)));
    }
    for (String name : List.of("Date", "Subject")) {
      headers.put(
          name, List.of(HeaderText.decode(message.headers().wireValue(name), layout.charset())));
    }
    headers.put("Attachments", layout.documentNames());
    return shown(headers, BodyText.of(message));
  }

  static Extracted shown(Map<String, List<?>> headers, PlainText body) {
    StringBuilder text = new StringBuilder();
    headers.forEach(
        (name, values) -> {
          List<String> all =
              values.stream()
                  .map(value -> HeaderText.oneLine(value.toString()))
                  .filter(value -> !value.isEmpty())
                  .toList();
          List<String> some =
              all.size() == 1 ? all : Fitting.within(LONGEST_LINE, all, value -> value);
          if (!all.isEmpty()) {
            text.append(name).append(": ").append(String.join(", ", some));
            text.append(
                some.size() < all.size() ? " and " + (all.size() - some.size()) + " more\n" : "\n");
          }
        });
    return Extracted.of(
        new PlainText(text + "\n" + body.text(), body.hiddenTextRemoved(), body.notes()));
  }
}
