package dev.protontool.sandbox.internal.mime;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One mailbox of an address header, in octets, with its display name decoded. */
public record Address(String name, String user, String domain) {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\"(?<quoted>(?:[^\"\\\\]++|\\\\.)*+)\"|<(?<angled>[^<>]*+)>|\\((?<comment>[^()]*+)\\)"
              + "|=\\?[^?\\s]++\\?[bBqQ]\\?[^?]*+\\?=|.",
          Pattern.DOTALL);

  /** Groups are flattened. What is no address becomes a bare name, as on Bridge. */
  public static List<Address> parseList(String value) {
    List<Address> addresses = new ArrayList<>();
    StringBuilder phrase = new StringBuilder();
    String angled = "";
    for (Matcher token = TOKEN.matcher(value + ","); token.find(); ) {
      String text = token.group();
      if (token.group("quoted") != null) {
        phrase.append(token.group("quoted").replaceAll("\\\\(.)", "$1"));
      } else if (token.group("angled") != null) {
        angled = token.group("angled").trim();
      } else if (text.equals(":")) {
        phrase.setLength(0);
      } else if (text.equals(",") || text.equals(";")) {
        String words = phrase.toString().trim();
        if (!words.isEmpty() || !angled.isEmpty()) {
          addresses.add(
              angled.isEmpty() && words.contains("@") ? of("", words) : of(words, angled));
        }
        phrase.setLength(0);
        angled = "";
      } else if (token.group("comment") == null) {
        phrase.append(text);
      }
    }
    return addresses;
  }

  /** Empty for what is no address. */
  public String address() {
    return user.isEmpty() || domain.isEmpty() ? "" : user + "@" + domain;
  }

  private static Address of(String phrase, String address) {
    String[] halves = address.split("@", -1);
    String name = EncodedWords.decode(phrase);
    return halves.length == 2 ? new Address(name, halves[0], halves[1]) : new Address(name, "", "");
  }
}
