package dev.protontool.mail.internal.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlTextTest {
  @Test
  void paragraphsListsAndQuotesKeepTheirShape() {
    String html =
        """
        <title>no</title><h1>Plan</h1><p>One
          two<br>three</p><ol start=3><li>a<ul><li>b</ul><li>c</ol>
        <blockquote>said<br>this</blockquote><pre>x  y\n z</pre>19<sup>99</sup><script>no</script>
        """;
    assertThat(HtmlText.of(html))
        .isEqualTo(
            new HtmlText(
                "Plan\n\nOne two\nthree\n\n3. a\n  - b\n4. c\n\n> said\n> this\n\nx  y\n z\n\n19^99",
                false,
                List.of()));
  }

  @Test
  void aTableRowStaysOnOneLineWithItsEmptyCells() {
    String html =
        """
        <table><tr><th>Item<th>Debit<th>Credit
        <tr><td><p>Refund</p><td>&nbsp;<td><div>80.00</div><td></table>After
        """;
    assertThat(HtmlText.of(html).text())
        .isEqualTo("Item | Debit | Credit\nRefund | | 80.00\nAfter");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          On <s>Tuesday <b>10:00</b></s> Thursday                                      ¦ On ~~Tuesday 10:00~~ Thursday
          <style>.was{text-decoration:line-through}</style><i class=was>950</i> 890    ¦ ~~950~~ 890
          <table><tr><td colspan=3>Carried<td>410</table>                              ¦ Carried | | | 410
          <table><tr><td rowspan=2>May<td>Rent<tr><td>Tea</table>                      ¦ May | Rent/| Tea
          <table><tr><td>a<td rowspan=2>b<td>c<tr><td>d<td>e</table>                   ¦ a | b | c/d | | e
          <table><tr><th><th>2026<tr><td>Rent<td>890</table>                           ¦ | 2026/Rent | 890
          <table><tr><td width=20><td>A margin is no column</table>                    ¦ A margin is no column
          <ol type=a start=2><li>x<li>y</ol><ol style="list-style:upper-roman"><li>z   ¦ b. x/c. y/I. z
          <input type=checkbox checked>Yes<input type=checkbox>No<input type=hidden value=X> ¦ ☒ Yes ☐ No
          Thanks <font face=Wingdings>J þ¨à</font> <i style="font-family:Symbol">m</i> ¦ Thanks ☺ ☑☐→ μ
          """)
  void meaningThatIsHeldInFormattingIsKept(String html, String lines) {
    assertThat(HtmlText.of(html).text().replace('\n', '/')).isEqualTo(lines);
  }

  @Test
  void linksShowWhereTheyReallyGo() {
    String html =
        """
        <a href="https://evil.example/">bank.example</a>, <a href="https://a.example/">a.example</a>
        <a href="#top">top</a> <a href="https://b.example"><img alt="Sale"></a>
        <a href="https://unseen.example"></a>
        """;
    assertThat(HtmlText.of(html).text())
        .isEqualTo(
            "bank.example <https://evil.example/>, a.example top [image: Sale]"
                + " <https://b.example>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<p hidden>X</p>",
        "<p hidden \uFFFF>X</p>",
        "<p style='display:none;display:nonsense'>X</p>",
        "<p style='DISPLAY : None !important;display:block'>X</p>",
        "<p style='d\\69splay:/**/none'>X</p>",
        "<p style='display:none;display:block!nonsense'>X</p>",
        "<p style='display:none;a:\";display:block;\";b:url(;display:block;);c:{;display:block}'>X",
        "<p style='a:\"/*\";display:none;b:\"*/\"'>X</p>",
        "<style>[a='{']{top:0} p{content:'}';background:url(it's/*);display:none}</style><p>X</p>",
        "<p style='visibility:hidden'><b>X</b></p>",
        "<p style='opacity:0.01'><b style='opacity:1'>X</b></p>",
        "<p style='font-size:1px'><b style='font-size:120%'>X</b></p>",
        "<p style='font:0/0 a'>X</p>",
        "<div style='max-height:0;overflow:hidden'>X</div>",
        "<p style='position:absolute;left:-9999px'>X</p>",
        "<p style='position:absolute;clip:rect(0, 0, 0, 0)'>X</p>",
        "<p style='text-indent:-100em'>X</p>",
        "<p style='color:rgba(0,0,0,0)'>X</p>",
        "<p style='color:#fefefe'>X</p>",
        "<table bgcolor=003366><tr><td><font color='#036'>X</font></table>",
        "<style>/* c */ .a, #b {display:none}</style><p class='z a'>X</p><p id=b>X</p>",
        "<style>@media screen { div > i {font-size:0} }</style><div><i>X</i></div>",
        "<style>p{display:none!important}</style><p style='display:block'>X</p>",
        "<style>@media print{p{display:block}} p{display:none}</style><p>X</p>",
        "<style>div>p+p:not(.a):nth-child(-n + 2){opacity:0}</style><div><p></p><p>X</p></div>",
        "<style>.a>div i:first-child{opacity:0}</style><div class=A><div><div><i>X</i>",
        "<style>P[title^='a b'],:root .é{opacity:0}</style><p title='A b c'>X<p class=é>X",
        "<img width=1 height=1 alt=X>",
        "<template>X</template>"
      })
  void hiddenTextIsLeftOutAndFlagged(String html) {
    assertThat(HtmlText.of("Seen" + html)).isEqualTo(new HtmlText("Seen", true, List.of()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<div style='font-size:0'> &nbsp;<div style='font-size:14px'>Seen</div></div>",
        "<div style='font-size:0'><font size=2>Seen</font></div>",
        "<style>.col td{font:bold 1rem/2 a}</style><table class=col style='font-size:0'><td>Seen",
        "<p style='visibility:hidden'><b style='visibility:visible'>Seen</b></p>",
        "<div style='height:0'>Seen</div>",
        "<span style='max-height:0;overflow:hidden'>Seen</span>",
        "<table><td style='height:1px;overflow:hidden'>Seen</table>",
        "<p style='left:-9999px'>Seen</p>",
        "<div style='background:#123 url(a.png)'><p style='color:white'>Seen</p></div>",
        "<div style='background:teal'><p style='color:white'>Seen</p></div>",
        "<style>.dark div{background:#000}</style><body class=dark><div style='color:#fff'>Seen",
        "<p style='color:transparent;background-clip:text'>Seen</p>",
        "<style>@media (max-width:600px){p{display:none}}</style><p>Seen</p>",
        "<style>p{display:none}@media only screen and (min-width:480px){p{display:block}}</style>"
            + "<p>Seen</p>",
        "<style>.a{display:block} p{display:none} p:hover{opacity:0}</style><p class=a>Seen</p>",
        "<style>.a>p, b+p, p:nth-child(2), p:not(p), >p{opacity:0}</style><div class=a><div><p>Seen",
        "<style>.other p, p[ {display:none}</style><p style='mso-hide:all'>Seen</p>"
      })
  void whatAPersonWouldSeeStays(String html) {
    assertThat(HtmlText.of(html)).isEqualTo(new HtmlText("Seen", false, List.of()));
  }

  @Test
  void deepNestingIsFlattenedAsInABrowser() {
    assertThat(HtmlText.of("<div><b>".repeat(5_000) + "Seen").text()).isEqualTo("Seen");
  }

  @Test
  void rulesAboutSiblingsCostTheSameForEveryRowOfALongTable() {
    String css = "<style>tr:nth-child(even), tr+tr:last-child {display:none} tr+tr{top:0}</style>";
    String text = HtmlText.of(css + "<table>" + "<tr><td>a<tr><td>b".repeat(10_000)).text();
    assertThat(text).isEqualTo("a\n".repeat(10_000).strip());
  }

  @Test
  void aPagePastALimitIsRefused() {
    assertRefused("x".repeat(20_000_001), "20000000 characters");
    assertRefused("<p>".repeat(200_001), "200000 tags");
    assertRefused("<div>".repeat(190_000), "42 or more deep");
    assertRefused("<p><a href=" + "x".repeat(100_000) + ">" + "<p>x".repeat(100), "unclosed");
    assertRefused("<p><b><i><u><s><tt><em>" + "<p>x".repeat(30_000), "unclosed");
    assertRefused(
        "<style>" + ".a div{top:0}".repeat(10) + "</style>" + "<div>".repeat(5_000),
        "too many style rules");
  }

  private static void assertRefused(String html, String reason) {
    assertThatThrownBy(() -> HtmlText.of(html)).hasMessageContaining(reason);
  }
}
