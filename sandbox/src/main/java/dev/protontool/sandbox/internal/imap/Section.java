package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.mime.MimePart;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** What stands between the brackets of BODY[...]. Field names are in lower case. */
record Section(List<Long> path, String keyword, List<String> fields) {
  static Section of(String keyword) {
    return new Section(List.of(), keyword, List.of());
  }

  /** Reads up to the closing bracket. */
  static Section parse(Command command) {
    List<Long> path = new ArrayList<>();
    boolean more = !command.nextIsOneOf("]");
    while (more && command.nextIsDigit()) {
      path.add(command.positiveNumber());
      more = command.accept(".");
    }
    String keyword = more ? command.word() : "";
    if (keyword.equals("HEADER.FIELDS") || keyword.equals("HEADER.FIELDS.NOT")) {
      return new Section(
          path,
          keyword,
          command.space().parenthesised(() -> command.string().toLowerCase(Locale.ROOT)));
    }
    if (!List.of("", "HEADER", "TEXT").contains(keyword)
        && !(keyword.equals("MIME") && !path.isEmpty())) {
      throw command.expected("a section");
    }
    return new Section(path, keyword, List.of());
  }

  /** As echoed to the client: in upper case, however it was asked for. */
  String name() {
    StringJoiner name = new StringJoiner(".");
    path.forEach(number -> name.add(number.toString()));
    if (!keyword.isEmpty()) {
      name.add(fields.isEmpty() ? keyword : keyword + " (" + String.join(" ", fields) + ")");
    }
    return name.toString().toUpperCase(Locale.ROOT);
  }

  String cutFrom(MimePart message) {
    MimePart part = find(message);
    return switch (keyword) {
      case "MIME" -> part.headerBlock();
      case "HEADER" -> part.message().headerBlock();
      case "TEXT" -> part.message().body();
      case "HEADER.FIELDS" -> part.message().header().linesOf(fields::contains) + "\r\n";
      case "HEADER.FIELDS.NOT" ->
          part.message().header().linesOf(name -> !fields.contains(name)) + "\r\n";
      default -> path.isEmpty() ? part.whole() : part.body();
    };
  }

  /** Part 1 of a part that has none is that part itself, even when it is an attached message. */
  private MimePart find(MimePart message) {
    MimePart part = message;
    for (long number : path) {
      List<MimePart> children = part.children();
      if (number > Math.max(1, children.size())) {
        throw Refusal.no("no such parts exists");
      }
      part = children.isEmpty() ? part : children.get((int) number - 1);
    }
    return part;
  }
}
