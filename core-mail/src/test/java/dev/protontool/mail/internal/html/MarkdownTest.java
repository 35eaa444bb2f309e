package dev.protontool.mail.internal.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://drive.example/d/1aB-_x9Qk_-7Zt/view",
        "https://video.example/watch?v=_a-b_",
        "https://a.example/~kim/*a*/~~b~~/x?y=1&copy;z&amp;w",
        "https://wiki.example/Köln_(Stadt)",
        "www.a.example/__x__/y",
        "first._mid_.last@a.example",
        "_kim_@a.example"
      })
  void aLinkOrAddressArrivesAsTypedAndCanBeClicked(String link) {
    for (String around :
        List.of(
            "%s",
            "See %s.", "(%s)", "**%s**", "*at %s*, or", "- '%s'", "请看%s。谢谢", "|a|\n|-|\n|%s|")) {
      Element sent = page(around.formatted(link)).selectFirst("a");

      assertThat(sent.text()).as(around).isEqualTo(link);
      assertThat(sent.attr("href")).isIn(link, "https://" + link, "mailto:" + link);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/srv/app/__pycache__/_a_.pyc",
        "pkg/__pycache__",
        "__init__.py",
        "src/**/*.java and test/**/*.java",
        "*.txt in /tmp/*",
        "~/a/_b_/c",
        "C:\\Users\\kim\\_old_\\*.txt",
        "C:\\My Files\\_old\\",
        "\\\\server\\share\\#1\\.git",
        "smb://server/_a_/b",
        "2*3*4",
        "[1]: https://a.example/_x_/y"
      })
  void aPathArrivesAsTyped(String path) {
    assertThat(shown(path + "\n\nKim")).isEqualTo(path + "\n\nKim");
    assertThat(shown("In `" + path + "` now")).isEqualTo("In " + path + " now");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          **yes**/**no**             | <strong>yes</strong>/<strong>no</strong>
          _yes_/_no_                 | <em>yes</em>/<em>no</em>
          *and/or*                   | <em>and/or</em>
          **3.50**, ~~4.50~~         | <strong>3.50</strong>, <del>4.50</del>
          _see docs/a.md_            | <em>see docs/a.md</em>
          **/tmp/a_b/**              | <strong>/tmp/a_b/</strong>
          **a.txt**です               | <strong>a.txt</strong>です
          a\\_b.txt \\*c\\*          | a_b.txt *c*
          C:\\\\Users\\\\kim         | C:\\Users\\kim
          **[a](https://a.example/_b_)** | <strong><a href="https://a.example/_b_">a</a></strong>
          `https://a.example`        | <code>https://a.example</code>
          """)
  void formattingAroundThemStillCounts(String typed, String html) {
    assertThat(Markdown.asHtml(typed)).isEqualTo("<p>" + html + "</p>\n");
  }

  @Test
  void aListKeepsItsNumbersUnlessAllAreOne() {
    assertThat(shown("5. Mai\n12. Juni")).isEqualTo("5. Mai\n12. Juni");
    assertThat(shown("1. a\n1. b")).isEqualTo("1. a\n2. b");
  }

  @Test
  void aDefinitionThatIsUsedBecomesItsLink() {
    assertThat(shown("[Plan][1]\n\n[1]: https://a.example/_x_"))
        .isEqualTo("Plan <https://a.example/_x_>");
  }

  @Test
  void aPictureInALinkBecomesASecondLinkWithWordsOfItsOwn() {
    assertThat(shown("[![Plan](https://a.example/p.png)](https://b.example/)"))
        .isEqualTo("Plan <https://b.example/> https://a.example/p.png");
  }

  private static Element page(String markdown) {
    return Jsoup.parse(Markdown.asHtml(markdown));
  }

  private static String shown(String markdown) {
    return HtmlText.of(Markdown.asHtml(markdown)).text();
  }
}
