package dev.protontool.sandbox.internal.mime;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Content-Type or Content-Disposition. As on Bridge, RFC 2231 parameters are decoded to UTF-8
 * octets and RFC 2047 words are left alone.
 */
public record TypedValue(String type, SortedMap<String, String> parameters) {
  private static final Pattern PARAMETER =
      Pattern.compile(";\\s*+([^\\s=;]++)\\s*+=\\s*+(?:\"((?:[^\"\\\\]++|\\\\.)*+)\"|([^;]*+))");
  private static final Pattern QUOTED_PAIR = Pattern.compile("\\\\([\"\\\\])");

  public static TypedValue parse(String value) {
    Map<String, String> written = new HashMap<>();
    for (Matcher match = PARAMETER.matcher(value); match.find(); ) {
      String quoted = match.group(2);
      written.putIfAbsent(
          match.group(1).toLowerCase(Locale.ROOT),
          quoted == null ? match.group(3).trim() : QUOTED_PAIR.matcher(quoted).replaceAll("$1"));
    }
    SortedMap<String, String> parameters = new TreeMap<>();
    written.forEach(
        (key, plain) -> {
          int star = key.indexOf('*');
          if (star < 0) {
            parameters.putIfAbsent(key, plain);
          } else if (key.substring(star).matches("\\*(0\\*?)?")) {
            parameters.put(key.substring(0, star), extended(key.substring(0, star), written));
          }
        });
    return new TypedValue(value.split(";", 2)[0].trim().toLowerCase(Locale.ROOT), parameters);
  }

  private static String extended(String name, Map<String, String> written) {
    StringBuilder value = new StringBuilder();
    String charset = "utf-8";
    for (int index = 0; ; index++) {
      String key = index == 0 && written.containsKey(name + "*") ? name : name + "*" + index;
      String escaped = written.get(key + "*");
      String plain = written.get(key);
      if (escaped != null) {
        String[] pieces = escaped.split("'", index == 0 ? 3 : 1);
        charset = pieces.length == 3 ? pieces[0] : charset;
        value.append(Octets.unescapeHex(pieces[pieces.length - 1], '%'));
      } else if (plain != null) {
        value.append(plain);
      } else {
        return Octets.recode(value.toString(), charset);
      }
    }
  }
}
