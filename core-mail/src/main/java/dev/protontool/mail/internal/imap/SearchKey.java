package dev.protontool.mail.internal.imap;

import java.util.List;
import java.util.function.Consumer;

/** A condition of a SEARCH command that holds someone's text, for a server that has LITERAL+. */
public final class SearchKey {
  private final Consumer<Command> writer;

  private SearchKey(Consumer<Command> writer) {
    this.writer = writer;
  }

  /** A header that has a key of its own, such as FROM, holds a text. */
  public static SearchKey holding(String header, String text) {
    return new SearchKey(command -> command.words(header).textAtOnce(text));
  }

  public static SearchKey firstMessages(int count) {
    return new SearchKey(command -> command.words("1:" + count));
  }

  public static SearchKey not(SearchKey key) {
    return new SearchKey(command -> key.writeTo(command.words("NOT")));
  }

  public static SearchKey allOf(List<SearchKey> keys) {
    return new SearchKey(
        command -> {
          command.words("(ALL");
          keys.forEach(key -> key.writeTo(command));
          command.words("ALL)");
        });
  }

  public static SearchKey anyOf(List<SearchKey> keys) {
    return new SearchKey(
        command -> {
          for (int i = 0; i < keys.size(); i++) {
            keys.get(i).writeTo(i + 1 < keys.size() ? command.words("OR") : command);
          }
        });
  }

  void writeTo(Command command) {
    writer.accept(command);
  }
}
