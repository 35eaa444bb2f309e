package dev.protontool.mail.internal.imap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.angus.mail.iap.Protocol;
import org.eclipse.angus.mail.iap.ProtocolException;
import org.eclipse.angus.mail.iap.Response;

/** One response of the server, with its literals. */
final class Reply extends Response {
  private static final Pattern CODE = Pattern.compile("^\\[([^\\]]*)]");
  private static final int LONGEST_TEXT = 200;

  private final Token data;

  Reply(Protocol protocol) throws IOException, ProtocolException {
    super(protocol);
    boolean isData = isUnTagged() && (type & TYPE_MASK) == 0;
    data = isData ? Tokenizer.parse(buffer, index, size) : Token.NIL;
  }

  /** What follows the star, unless this is a status such as OK. */
  Token data() {
    return data;
  }

  /** The words of a status's bracketed code, such as {@code UIDVALIDITY 7}. */
  Token code() {
    Matcher code = CODE.matcher(rest());
    byte[] words = (code.find() ? code.group(1) : "").getBytes(ISO_8859_1);
    return Tokenizer.parse(words, 0, words.length);
  }

  /** A status's text, short and printable. */
  String text() {
    String text = rest().replaceAll("[^ -~]", "?");
    return text.substring(0, Math.min(LONGEST_TEXT, text.length()));
  }

  private String rest() {
    return new String(buffer, pindex, Math.max(0, size - pindex), ISO_8859_1).strip();
  }
}
