package dev.protontool.mail.internal.store.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.html.HtmlText;
import dev.protontool.mail.internal.html.Skim;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.Layouts;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.mime.Transfer;
import dev.protontool.mail.internal.mime.Visible;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.safety.shared.text.Folding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the skim to the full reader: its signature lets through whatever that reader shows. */
class SkimTest {
  private static final List<String> MARKUP =
      scraps(
          """
          <p>¦</p>¦<div>¦</div>¦<b>¦</b>¦<i>¦</i>¦<span>¦</span>¦<br>¦</br>¦<table>¦</table>¦<tr>¦<td>¦</td>
          <th>¦<caption>¦<colgroup>¦<ul>¦<li>¦</ul>¦<pre>¦</pre>¦<blockquote>¦<s>¦</s>¦<sup>¦<a href=x>¦</a>
          <span hidden>¦<div hidden>¦<b style='font-size:0'>¦<i style="font-size:9px">¦<P CLASS=h>¦<option>
          <style>.h{display:none}</style>¦<title>no</title>¦<script>no</script>¦<head>¦<body>¦</body>¦</html>
          <!-- no -->¦<!-->¦<!--->¦<![endif]>¦<?xml a?>¦<!DOCTYPE html>¦<o:p>¦<b title='a>b'>¦<button>¦<form>
          <img alt="one two ">¦<IMG/ALT = three&amp;four&notit>¦<input value='five'>¦<input type=checkbox>""");
  private static final List<String> TEXT =
      scraps(
          """
           ¦ ¦  ¦\r\f¦&nbsp;¦&amp;¦&eacute;¦&#x41;¦&not¦&shy;¦&zwnj;¦&#847;¦ß¦İ¦Σ¦ﬁ¦1¦99¦会¦議¦請求¦\u3000¦か¦ｶ¦и¦가
          ㄱ¦😀¦\uFE0F¦~¦^¦[¦]¦-¦|¦\uFFFF¦\uFFFE¦\u0640¦\u2028¦\u0001¦\u001C¦\t""");
  private static final List<String> ODD =
      scraps(
          """
          <¦>¦</¦<!¦<!--¦-->¦--!>¦"¦'¦=¦/¦&¦&#¦;¦<b ¦<b a=¦<b a="¦</b ¦<img alt=¦<style>¦</style>¦<style/>¦</style
          <title>¦</title>¦<script>¦</script>¦<![CDATA[¦]]>¦<svg>¦<math>¦<select>¦<textarea>¦<xmp>¦<plaintext>
          <noscript>¦<iframe>¦<template>¦<frameset>¦<noembed>¦<object>¦<listing>¦<image alt=six>¦<ol start=100>
          <ul style='list-style:upper-roman'><li value=8>¦<ul style=list-style:DECIMAL><li value=123>
          <font face=Symbol>¦<b style="font-family:'Wingdings'">¦<b style='font-family:\\53ymbol'>
          <b style='font-family:&#83;ymbol'>¦<b style='font-family:Segoe UI Symbol'>¦<style>b{font-family:symbol}</style>
          \r¦&#13;¦&#0;¦\0¦\u0085¦\u0306¦\u3099¦ﾞ¦ㅏ¦\u11A8¦&#xD83D;¦&#xDE00;""");

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          in<span hidden>never</span>voice                        ¦ invoice
          i<b>n</b><div hidden>x</div>v<!-- a -->o<i>i</i>c<b>e   ¦ invoice
          boiler <p style="display:none">no</p>warranty           ¦ boiler warranty
          in<table>voice<td>total</table>                         ¦ invoice
          <p>請求</p><p hidden>x</p><p> 書</p>                     ¦ 請求書
          R&eacute;un&shy;ion                                     ¦ reunion
          <img alt="Boiler">                                      ¦ [image: boiler]
          19<sup>99</sup> <s>was</s>                              ¦ 19^99 ~~was~~
          """)
  void wordsThatMarkupSplitsOrAddsAreLetThrough(String html, String phrase) {
    assertThat(shown(html)).contains(phrase);
    assertThat(skimmed(html).orElseThrow().mayHold(new Signature.Probe(phrase))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<ol start=100><li>a",
        "<font face=Symbol>abc</font>",
        "<b style='font-family:\\53ymbol'>abc</b>",
        "か<b>\u3099</b>",
        "<pre>in\rvoice</pre>",
        "<textarea><invoice></textarea>"
      })
  void aPageThatShowsWhatItsPiecesLackIsLeftToTheFullReader(String html) {
    assertThat(Skim.of(html)).isEmpty();
  }

  @Test
  void aNewsletterIsSkimmedAndRulesOutOtherWords() {
    Signature signature =
        skimmed(
                """
                <!DOCTYPE html><html><head><title>Issue 48</title>
                <!--[if mso]><noscript><xml></xml></noscript><![endif]-->
                <style>td > a {font-family:Arial,"Segoe UI Symbol"} .wrapper-a {top:0}</style></head>
                <div style="display:none">Sow now&#847;&zwnj;&nbsp;&#847;&zwnj;&nbsp;</div>
                <table><tr><td style="font-family:&quot;Times New Roman&quot;">A window box is enough
                <td><a href="https://allotment.example/?a=1&b=2">Radish</a> and <b>rocket</b></table>
                """)
            .orElseThrow();

    assertThat(IntStream.range(0, 1000).mapToObj(n -> new Signature.Probe("absent" + n)))
        .filteredOn(signature::mayHold)
        .hasSizeLessThan(20);
    assertThat(Stream.of("allotment", "padding", "会議室").map(Signature.Probe::new))
        .noneMatch(signature::mayHold);
  }

  @Test
  void nothingIsMissedInRandomPages() {
    checkRandomPages(1, 1000);
  }

  @Test
  @Tag("thorough")
  void norInManyMore() {
    checkRandomPages(2, 40_000);
  }

  @Test
  @Tag("corpus")
  void norInPublicMail() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(Path.of("..").resolve(System.getProperty("corpus")))) {
      files = all.filter(file -> file.toString().endsWith(".eml")).toList();
    }
    int checked = 0;
    for (Path file : files) {
      RawMessage message = new RawMessage(Files.readAllBytes(file));
      Layout layout = Layouts.of(message.root());
      for (Part part : layout.body()) {
        byte[] bytes = Transfer.decode(part, message.wireBytes(part));
        if (part.type().equals("text/html") && check(BodyText.decodeHtml(bytes, part.charset()))) {
          checked++;
        }
      }
    }
    assertThat(checked).isPositive();
  }

  private static void checkRandomPages(long seed, int pages) {
    Random random = new Random(seed);
    int checked = 0;
    for (int page = 0; page < pages; page++) {
      StringBuilder html = new StringBuilder();
      for (int left = random.nextInt(40); left > 0; left--) {
        int kind = random.nextInt(20);
        List<String> scraps = kind < 8 ? MARKUP : kind < 12 ? TEXT : ODD;
        if (kind < 13 + page % 3) {
          html.append(scraps.get(random.nextInt(scraps.size())));
        } else {
          random.ints(1 + random.nextInt(4), 'a', 'z' + 1).forEach(html::appendCodePoint);
        }
      }
      checked += check(html.toString()) ? 1 : 0;
    }
    assertThat(checked).isGreaterThan(pages / 4);
  }

  /** False if the page is not skimmed. */
  private static boolean check(String html) {
    Optional<Signature> signature = skimmed(html);
    if (signature.isEmpty()) {
      return false;
    }
    String text = shown(html);
    Stream<String> shortOnes =
        IntStream.range(0, text.length())
            .mapToObj(at -> text.substring(at, Math.min(text.length(), at + 1 + at % 5)));
    assertThat(Stream.concat(Stream.of(text), shortOnes))
        .as(html)
        .allMatch(phrase -> signature.get().mayHold(new Signature.Probe(phrase)));
    return true;
  }

  private static Optional<Signature> skimmed(String html) {
    return Skim.of(html).map(Signature::ofSkim);
  }

  private static String shown(String html) {
    return Folding.loosely(Visible.of(HtmlText.of(html, false, source -> "").text()).text());
  }

  /** A form feed stands for a line feed, which ends a scrap. */
  private static List<String> scraps(String all) {
    return Stream.of(all.split("[¦\n]")).map(scrap -> scrap.replace('\f', '\n')).toList();
  }
}
