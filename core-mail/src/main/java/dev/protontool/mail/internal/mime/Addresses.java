package dev.protontool.mail.internal.mime;

import dev.protontool.mail.internal.mime.Syntax.Token;
import dev.protontool.safety.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads address headers. Names are decoded last, so no name can turn into an address. */
public final class Addresses {
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final Pattern SPACE_IN_ADDRESS = Pattern.compile(" ?([.@]) ?");
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\\s\"(),:;<>@\\\\]");

  private final List<Address> found = new ArrayList<>();
  private final StringBuilder name = new StringBuilder();

  /** The same words as {@link #name}, as they would be written in an address. */
  private final StringBuilder spelled = new StringBuilder();

  private boolean sawAt;
  private String comment = "";
  private @Nullable StringBuilder bracketed;

  private Addresses() {}

  static Address of(String wireName, String wireAddress) {
    return of(wireName, wireAddress, null);
  }

  public static Address of(String wireName, String wireAddress, @Nullable String bodyCharset) {
    return new Address(HeaderText.decode(wireName, bodyCharset), HeaderText.literal(wireAddress));
  }

  /** Groups are flattened, and anything unreadable is kept as a name with no address. */
  public static List<Address> parse(String wireHeaderValue) {
    Addresses parser = new Addresses();
    for (Token token : Syntax.tokens(SPACES.matcher(wireHeaderValue).replaceAll(" "), "<>,;:")) {
      parser.accept(token);
    }
    parser.endEntry();
    return List.copyOf(parser.found);
  }

  private void accept(Token token) {
    String text = token.text();
    switch (token.kind()) {
      case COMMENT -> comment = bracketed == null ? text : comment;
      case QUOTED -> word(text, quotedIfNeeded(text));
      case TEXT -> {
        sawAt |= text.contains("@");
        word(text, SPACE_IN_ADDRESS.matcher(text).replaceAll("$1"));
      }
      case SEPARATOR -> separator(text);
    }
  }

  private void word(String inName, String inAddress) {
    if (bracketed == null) {
      name.append(inName);
      spelled.append(inAddress);
    } else {
      bracketed.append(inAddress);
    }
  }

  private void separator(String mark) {
    if (mark.equals("<")) {
      bracketed = new StringBuilder();
    } else if (bracketed != null) {
      if (mark.equals(":")) {
        bracketed.setLength(0); // What came before was a source route, or "mailto".
      } else if (mark.equals(">") || (!bracketed.isEmpty() && bracketed.charAt(0) != '@')) {
        endEntry();
      }
    } else if (mark.equals(":")) {
      clear();
    } else if (mark.equals(",") && !sawAt && !name.isEmpty()) {
      word(",", ","); // An unquoted "Okafor, Ada <ada@sender.example>".
    } else {
      endEntry();
    }
  }

  private void endEntry() {
    if (bracketed != null) {
      add(of(name.toString(), bracketed.toString()));
    } else if (sawAt) {
      addBare(spelled.toString().strip());
    } else {
      add(of(name.toString(), ""));
    }
    clear();
  }

  /** Without brackets, each word that holds an at sign is an address, and the rest a name. */
  private void addBare(String words) {
    if (words.startsWith("\"") && words.contains("\"@")) {
      add(of(comment, words));
      return;
    }
    StringBuilder before = new StringBuilder();
    for (String word : words.split("[ ,]+", -1)) {
      if (word.contains("@") && !word.contains("\"") && !word.contains("?=")) {
        add(of(before.isEmpty() ? comment : before.toString(), word));
        before.setLength(0);
      } else {
        before.append(word).append(' ');
      }
    }
    add(of(before.toString(), ""));
  }

  private void add(Address address) {
    if (!address.name().isEmpty() || !address.address().isEmpty()) {
      found.add(address);
    }
  }

  private void clear() {
    name.setLength(0);
    spelled.setLength(0);
    sawAt = false;
    comment = "";
    bracketed = null;
  }

  private static String quotedIfNeeded(String text) {
    return NEEDS_QUOTES.matcher(text).find()
        ? '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"'
        : text;
  }
}
