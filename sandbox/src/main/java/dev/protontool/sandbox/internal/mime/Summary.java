package dev.protontool.sandbox.internal.mime;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A message's ENVELOPE, BODY and BODYSTRUCTURE in octets, as Bridge's database keeps them. */
public record Summary(String envelope, String body, String bodyStructure) {
  private record Structure(String basic, String extended) {}

  public static Summary of(MimePart message) {
    Structure structure = structure(message);
    return new Summary(envelope(message.header()), structure.basic(), structure.extended());
  }

  private static String envelope(Header header) {
    String from = addresses(header.get("From"), "NIL");
    return list(
        string(header.get("Date")),
        string(header.get("Subject")),
        from,
        addresses(header.get("Sender"), from),
        addresses(header.get("Reply-To"), from),
        addresses(header.get("To"), "NIL"),
        addresses(header.get("Cc"), "NIL"),
        addresses(header.get("Bcc"), "NIL"),
        string(header.get("In-Reply-To")),
        string(header.get("Message-Id")));
  }

  private static String addresses(String value, String whenAbsent) {
    if (value.isEmpty()) {
      return whenAbsent;
    }
    return Address.parseList(value).stream()
        .map(one -> list(string(one.name()), "NIL", string(one.user()), string(one.domain())))
        .collect(joining("", "(", ")"));
  }

  private static Structure structure(MimePart part) {
    List<Structure> children = part.children().stream().map(Summary::structure).toList();
    if (children.isEmpty()) {
      return leaf(part);
    }
    // An attached message that has parts lands here too, as a multipart of subtype "rfc822".
    TypedValue type = part.contentType();
    String subtype = string(type.type().split("/", 2)[1]);
    return new Structure(
        list(children.stream().map(Structure::basic).collect(joining()), subtype),
        list(
            children.stream().map(Structure::extended).collect(joining()),
            subtype,
            parameters(type),
            extensions(part.header())));
  }

  private static Structure leaf(MimePart part) {
    Header header = part.header();
    TypedValue type = part.contentType();
    String[] halves = type.type().split("/", 2);
    String body = part.body();
    String fields =
        String.join(
            " ",
            string(halves[0]),
            string(halves[1]),
            parameters(type),
            string(header.get("Content-Id")),
            string(header.get("Content-Description")),
            string(header.get("Content-Transfer-Encoding")),
            String.valueOf(body.length()));
    String tail = string(header.get("Content-MD5")) + " " + extensions(header);
    if (part.holdsMessage()) {
      Summary inner = of(part.message());
      return new Structure(
          list(fields, inner.envelope() + inner.body(), lines(body)),
          list(fields, inner.envelope() + inner.bodyStructure(), lines(body), tail));
    }
    String counted = halves[0].equals("text") ? fields + " " + lines(body) : fields;
    return new Structure(list(counted), list(counted, tail));
  }

  private static String lines(String body) {
    int count = body.isEmpty() || body.endsWith("\n") ? 0 : 1;
    for (int at = body.indexOf('\n'); at >= 0; at = body.indexOf('\n', at + 1)) {
      count++;
    }
    return String.valueOf(count);
  }

  private static String extensions(Header header) {
    TypedValue disposition = TypedValue.parse(header.get("Content-Disposition"));
    return String.join(
        " ",
        disposition.type().isEmpty()
            ? "NIL"
            : list(string(disposition.type()), parameters(disposition)),
        string(header.get("Content-Language")),
        string(header.get("Content-Location")));
  }

  /** No parameters give "()", where IMAP asks for NIL. */
  private static String parameters(TypedValue value) {
    return value.parameters().entrySet().stream()
        .map(parameter -> string(parameter.getKey()) + " " + string(parameter.getValue()))
        .collect(joining(" ", "(", ")"));
  }

  private static String string(String octets) {
    return octets.isEmpty() ? "NIL" : GoQuoting.quote(octets);
  }

  private static String list(String... items) {
    return "(" + String.join(" ", items) + ")";
  }
}
