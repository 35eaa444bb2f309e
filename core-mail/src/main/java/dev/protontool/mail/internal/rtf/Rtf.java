package dev.protontool.mail.internal.rtf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.internal.model.Symbols;
import dev.protontool.mail.internal.model.Unread;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Entities;

/**
 * RTF as HTML, which is then read like any other. The JDK's reader ignores code pages, tables and
 * hidden text. Outlook's RTF that only wraps a page gives that page back.
 */
public final class Rtf {
  private static final int MAX_DEPTH = 200;
  private static final int MOST_COLUMNS = 63;
  private static final int BY_DEFAULT = 25;
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)\\\\([a-zA-Z]{1,32})(-?\\d{1,9})? ?|\\\\'(\\p{XDigit}{2})|\\\\(.)|([{}])|([^\\\\{}]++)");
  private static final Pattern PARAGRAPH =
      Pattern.compile("(?<![\\\\\\w])\\w++[^\\\\\\w]{0,9}+\\\\par\\b");
  private static final Set<String> NO_TEXT =
      Set.of("colortbl", "stylesheet", "info", "nonshppict", "filetbl", "sn", "sv", "shprslt");
  private static final Set<String> OPTIONAL_TEXT =
      Set.of(
          "htmltag",
          "fldinst",
          "shppict",
          "shpinst",
          "footnote",
          "annotation",
          "atnauthor",
          "do",
          "ffl");

  /** Optional groups whose paragraphs are a copy, or a setting. */
  private static final Set<String> NO_CONTENT =
      Set.of("mhtmltag", "pgdsctbl", "listtable", "ud", "ftnsep", "aftnsep", "background");

  private static final Map<String, String> SIGNS =
      Map.ofEntries(
          Map.entry("tab", "\t"),
          Map.entry("emdash", "—"),
          Map.entry("endash", "–"),
          Map.entry("bullet", "•"),
          Map.entry("lquote", "‘"),
          Map.entry("rquote", "’"),
          Map.entry("ldblquote", "“"),
          Map.entry("rdblquote", "”"),
          Map.entry("emspace", " "),
          Map.entry("enspace", " "),
          Map.entry("~", " "),
          Map.entry("_", "-"),
          Map.entry("-", ""));

  /** From a font's character set to its code page. */
  private static final Map<Integer, Integer> CODE_PAGES =
      Map.ofEntries(
          Map.entry(128, 932),
          Map.entry(129, 949),
          Map.entry(134, 936),
          Map.entry(136, 950),
          Map.entry(161, 1253),
          Map.entry(162, 1254),
          Map.entry(163, 1258),
          Map.entry(177, 1255),
          Map.entry(178, 1256),
          Map.entry(186, 1257),
          Map.entry(204, 1251),
          Map.entry(222, 874),
          Map.entry(238, 1250));

  /** What holds inside a pair of braces, and ends with it. */
  private static final class Group {
    String destination = "";
    boolean hidden;
    boolean struck;
    boolean notInPage;
    boolean isField;

    /** Written when the group ends. */
    String closing = "";

    int font;
    int standIns = 1;

    Group inner() {
      Group inner = new Group();
      inner.destination = destination;
      inner.hidden = hidden;
      inner.struck = struck;
      inner.notInPage = notInPage;
      inner.font = font;
      inner.standIns = standIns;
      return inner;
    }
  }

  private final StringBuilder html = new StringBuilder();
  private final Deque<Group> groups = new ArrayDeque<>(List.of(new Group()));
  private final Map<Integer, Integer> pagesByFont = new HashMap<>();
  private final Map<Integer, String> namesByFont = new HashMap<>();
  private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
  private final StringBuilder instruction = new StringBuilder();
  private final List<Integer> rowEdges = new ArrayList<>();
  private final TreeSet<Integer> tableEdges = new TreeSet<>();
  private final StringBuilder author = new StringBuilder();
  private final List<StringBuilder> choices = new ArrayList<>();
  private final Unread unread = new Unread();
  private int cell;
  private int result = BY_DEFAULT;
  private int byDefault;
  private int codePage = 1252;
  private int toSkip;
  private boolean optional;
  private boolean wrapsPage;
  private boolean inTable;
  private boolean unknownHasText;
  private boolean ended;

  private Rtf() {}

  /** A document as HTML, and what that leaves out. */
  public record Page(String html, Unread unread) {}

  public static Page asPage(byte[] rtf) {
    return new Rtf().read(new String(rtf, ISO_8859_1));
  }

  private Page read(String rtf) {
    Matcher token = TOKEN.matcher(rtf);
    int at = 0;
    while (!ended && token.region(at, rtf.length()).lookingAt()) {
      at = token.end();
      String escaped = token.group(4);
      if (token.group(3) != null) {
        text(Character.toString(Integer.parseInt(token.group(3), 16)));
      } else if (token.group(6) != null) {
        text(token.group(6).replace("\r", "").replace("\n", ""));
      } else if (escaped != null && "\\{}".contains(escaped)) {
        text(escaped);
      } else {
        flush();
        int value = token.group(2) == null ? 1 : Integer.parseInt(token.group(2));
        if ("bin".equals(token.group(1))) {
          at += Math.max(0, Math.min(value, rtf.length() - at));
        } else if (token.group(5) != null) {
          brace(token.group(5).equals("{"));
        } else {
          word(escaped == null ? token.group(1) : escaped, value);
        }
      }
    }
    flush();
    // Word shows nothing that follows the last brace. Mostly it is padding.
    if (PARAGRAPH.matcher(rtf).find(at)) {
      unread.add("stray passage");
    }
    return new Page(html.toString(), unread);
  }

  private void brace(boolean opens) {
    toSkip = 0;
    if (groups.size() > MAX_DEPTH) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "This RTF nests more than " + MAX_DEPTH + " deep. Open it in its own program.");
    }
    if (opens) {
      groups.push(groups.element().inner());
    } else if (groups.size() > 1) {
      Group closed = groups.pop();
      write(closed.closing);
      if (closed.isField && !wrapsPage) {
        endField();
      }
      ended = groups.size() == 1;
    }
  }

  private void endField() {
    int state = result == BY_DEFAULT ? byDefault : result;
    write(
        state >= 0 && state < choices.size()
            ? choices.get(state).toString()
            : WordFields.shownAfter(instruction, state != 0));
    result = BY_DEFAULT;
    byDefault = 0;
    instruction.setLength(0);
    choices.clear();
  }

  /** A comment or a footnote stands where its mark does. */
  private void aside(String kind) {
    write(" [" + kind + ": ");
    groups.element().closing = "]";
  }

  private void word(String word, int value) {
    Group group = groups.element();
    boolean unknown = optional && !OPTIONAL_TEXT.contains(word);
    optional = word.equals("*");
    if (NO_TEXT.contains(word) || NO_CONTENT.contains(word)) {
      group.destination = "none";
    } else if (unknown) {
      group.destination = group.destination.isEmpty() ? "unknown" : "none";
      unknownHasText = false;
    } else if (group.destination.equals("unknown") && unknownHasText && word.equals("par")) {
      // Most optional groups are settings. One with paragraphs is not.
      unread.add("unknown element");
      group.destination = "none";
    }
    switch (word) {
      case "fonttbl", "htmltag" -> group.destination = word;
      case "shptxt" -> group.destination = "";
      case "footnote" -> aside("note");
      case "annotation" -> aside(author.isEmpty() ? "comment" : "comment by " + author);
      case "atnauthor" -> {
        author.setLength(0);
        group.destination = word;
      }
      case "ffl" -> {
        choices.add(new StringBuilder());
        group.destination = word;
      }
      case "pict", "objdata" -> {
        write(" [picture, not read] ");
        group.destination = "none";
      }
      case "fromhtml" -> wrapsPage = true;
      case "htmlrtf" -> group.notInPage = value != 0;
      case "ansicpg" -> codePage = value;
      case "f" -> group.font = value;
      case "fcharset" -> pagesByFont.put(group.font, CODE_PAGES.getOrDefault(value, codePage));
      case "uc" -> group.standIns = value;
      case "u" -> {
        write(String.valueOf((char) value));
        toSkip = group.standIns;
      }
      case "v", "deleted" -> group.hidden = value != 0;
      case "strike", "striked" -> group.struck = value != 0;
      case "plain" -> {
        group.hidden = false;
        group.struck = false;
        group.font = 0;
      }
      case "pard", "intbl" -> inTable = word.equals("intbl");
      case "trowd" -> rowEdges.clear();
      case "cellx" -> {
        rowEdges.add(value);
        tableEdges.add(value);
      }
      case "cell", "nestcell" -> markup(" |".repeat(columnsOf(cell++)) + " ");
      case "fldinst", "ffres", "ffdefres", "field" -> field(word, value);
      case "par", "line", "page", "sect", "\n", "\r" -> {
        markup(inTable || groups.stream().anyMatch(open -> !open.closing.isEmpty()) ? " " : "<br>");
        if (!inTable) {
          tableEdges.clear();
        }
      }
      case "row", "nestrow" -> {
        while (html.indexOf("| ", html.length() - 2) >= 0) {
          html.setLength(html.length() - 2);
        }
        cell = 0;
        markup("<br>");
      }
      default -> write(SIGNS.getOrDefault(word, ""));
    }
  }

  private void field(String word, int value) {
    switch (word) {
      case "field" -> groups.element().isField = true;
      case "fldinst" -> groups.element().destination = word;
      // Either may come first, and a result of 25 leaves it to the default.
      case "ffres" -> result = value;
      case "ffdefres" -> byDefault = value;
      default -> {}
    }
  }

  /** A row has only the edges of its cells, so a merged one spans those of earlier rows. */
  private int columnsOf(int place) {
    if (place >= rowEdges.size()) {
      return 1;
    }
    int left =
        place == 0 ? Integer.MIN_VALUE : Math.min(rowEdges.get(place - 1), rowEdges.get(place));
    return Math.max(
        1,
        Math.min(MOST_COLUMNS, tableEdges.subSet(left, false, rowEdges.get(place), true).size()));
  }

  /** Takes a byte to a char. What follows a Unicode character only stands in for it. */
  private void text(String bytes) {
    int skipped = Math.min(Math.max(0, toSkip), bytes.length());
    toSkip -= skipped;
    if (!groups.element().destination.equals("none")) {
      pending.writeBytes(bytes.substring(skipped).getBytes(ISO_8859_1));
    }
  }

  private void flush() {
    if (pending.size() > 0) {
      int page = pagesByFont.getOrDefault(groups.element().font, codePage);
      String name = page == 65001 ? "UTF-8" : (page < 1000 ? "ms" : "cp") + page;
      write(pending.toString(Charset.isSupported(name) ? Charset.forName(name) : ISO_8859_1));
      pending.reset();
    }
  }

  private void markup(String tag) {
    Group group = groups.element();
    if (group.destination.equals("htmltag") || (group.destination.isEmpty() && !group.notInPage)) {
      html.append(wrapsPage ? "\n" : tag);
    }
  }

  private void write(String text) {
    Group group = groups.element();
    if (text.isEmpty()) {
      return;
    }
    if (group.destination.equals("fonttbl")) {
      namesByFont.putIfAbsent(group.font, text.replace(";", "").strip());
    } else if (group.destination.equals("fldinst")) {
      instruction.append(text);
    } else if (group.destination.equals("atnauthor")) {
      author.append(text);
    } else if (group.destination.equals("ffl") && !choices.isEmpty()) {
      choices.get(choices.size() - 1).append(text);
    } else if (group.destination.equals("unknown")) {
      unknownHasText |= !text.isBlank();
    } else if (group.destination.equals("htmltag")) {
      html.append(text);
    } else if (group.destination.isEmpty() && !group.notInPage) {
      String shown = Symbols.shown(text, namesByFont.getOrDefault(group.font, ""));
      // Half of a surrogate pair would not survive escaping.
      String escaped = Character.isSurrogate(shown.charAt(0)) ? shown : Entities.escape(shown);
      html.append(
          group.hidden
              ? "<i hidden>" + escaped + "</i>"
              : group.struck ? "<s>" + escaped + "</s>" : escaped);
    }
  }
}
