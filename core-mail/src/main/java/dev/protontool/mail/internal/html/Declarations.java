package dev.protontool.mail.internal.html;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The properties of one style attribute or rule that bear on whether text is seen. */
record Declarations(Map<String, String> normal, Map<String, String> important) {
  private static final Set<String> RELEVANT =
      Set.of(
          ("display visibility opacity font-size color background-color background-image"
                  + " background-clip -webkit-background-clip text-shadow -webkit-text-stroke"
                  + " white-space position left right top clip clip-path transform text-indent"
                  + " margin-left margin-top overflow overflow-x overflow-y width height max-width"
                  + " max-height min-width min-height padding-top padding-bottom font-family"
                  + " text-decoration text-decoration-line list-style-type list-style")
              .split(" "));
  private static final Pattern DISPLAY =
      Pattern.compile(
          "none|contents|inherit|initial|unset|revert|list-item|flow-root|-webkit-box"
              + "|(inline-)?(block|flex|grid|table)|inline"
              + "|table-(cell|caption|row|column|(row|column|header|footer)-group)");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:([0-9a-f]{1,6}) ?|(.))");
  private static final Pattern SIZE_IN_FONT =
      Pattern.compile("(?:^| )(0|[\\d.]++(?:[a-z]++|%))(?=[ /]|$)");

  static Declarations parse(String css) {
    Declarations all = new Declarations(new HashMap<>(), new HashMap<>());
    for (String declaration :
        CssSyntax.split(CssSyntax.withoutComments(css.toLowerCase(Locale.ROOT)), ";")) {
      int colon = declaration.indexOf(':');
      int bang = CssSyntax.find(declaration, colon + 1, "!");
      boolean normal = bang == declaration.length();
      if (colon > 0
          && (normal || unescaped(declaration.substring(bang + 1).strip()).equals("important"))) {
        String value = declaration.substring(colon + 1, bang);
        put(
            normal ? all.normal : all.important,
            unescaped(declaration.substring(0, colon).strip()),
            unescaped(value.strip()));
      }
    }
    return all;
  }

  boolean isEmpty() {
    return normal.isEmpty() && important.isEmpty();
  }

  int stepsToApply() {
    int steps = 0;
    for (Map<String, String> style : List.of(normal, important)) {
      for (String value : style.values()) {
        steps += 5 + value.length() / 4;
      }
    }
    return steps;
  }

  private static void put(Map<String, String> style, String property, String value) {
    // A browser drops a value that it does not know, so that an earlier "none" stands.
    if (value.isEmpty() || (property.equals("display") && !DISPLAY.matcher(value).matches())) {
      return;
    }
    if (property.equals("font")) {
      Matcher size = SIZE_IN_FONT.matcher(value);
      style.put("font-size", size.find() ? size.group(1) : value);
    } else if (property.equals("background")) {
      boolean picture = value.contains("url(") || value.contains("gradient(");
      style.put("background-image", picture ? "url()" : "none");
      style.put("background-color", picture ? "url()" : value);
    } else if (property.equals("background-image") && value.contains("url(")) {
      // An embedded picture is long, and only its presence matters.
      style.put(property, "url()");
    } else if (RELEVANT.contains(property)) {
      style.put(property, value);
    }
  }

  /** A browser reads {@code d\69splay} as {@code display}. */
  private static String unescaped(String word) {
    if (word.indexOf('\\') < 0) {
      return word;
    }
    return ESCAPE
        .matcher(word)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    escape.group(1) == null
                        ? escape.group(2)
                        : Character.toString(Math.min(Integer.parseInt(escape.group(1), 16), 127))))
        .toLowerCase(Locale.ROOT);
  }
}
