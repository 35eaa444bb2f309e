package dev.protontool.pass.internal.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.NoteSearch;
import dev.protontool.pass.internal.arguments.Arguments;
import dev.protontool.safety.ToolException;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a list of notes, good for one query while the list stays the same. */
record NoteCursor(int position, String notesDigest) {
  private static final Pattern TEXT =
      Pattern.compile("([0-9]{1,8})\\.([0-9a-f]{32})\\.([0-9a-f]{32})");

  static String at(int position, NoteSearch search, List<Item> notes) {
    return position + "." + digest(search, position) + "." + digest(notes);
  }

  static NoteCursor parse(String text, NoteSearch search) {
    Matcher parts = TEXT.matcher(text.strip());
    if (!parts.matches()
        || !parts.group(2).equals(digest(search, Integer.parseInt(parts.group(1))))) {
      throw startAgain(
          "This cursor does not belong to this share_id, query, state and match_case.");
    }
    return new NoteCursor(Integer.parseInt(parts.group(1)), parts.group(3));
  }

  int positionIn(List<Item> notes) {
    if (!notesDigest.equals(digest(notes)) || position > notes.size()) {
      throw startAgain("The list of notes has changed since this cursor was made.");
    }
    return position;
  }

  private static String digest(NoteSearch search, int position) {
    return digest(
        String.join(
            " ",
            Integer.toString(position),
            search.shareId(),
            search.state(),
            Boolean.toString(search.matchCase()),
            search.query()));
  }

  private static String digest(List<Item> notes) {
    return digest(String.join(" ", notes.stream().map(Item::id).toList()));
  }

  private static String digest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().replace("-", "");
  }

  private static ToolException startAgain(String why) {
    return Arguments.bad(why + " Start again without a cursor.");
  }
}
