package dev.protontool.mail.internal.html;

import org.jsoup.Jsoup;

/** HTML as plain text. */
public record HtmlText(String text, boolean hiddenTextRemoved) {
  public static HtmlText of(String html) {
    return new HtmlText(Jsoup.parse(html).body().text(), false);
  }
}
