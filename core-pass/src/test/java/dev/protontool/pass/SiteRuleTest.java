package dev.protontool.pass;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.sandbox.pass.PassSession;
import dev.protontool.sandbox.pass.SandboxItem;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A login is listed for a page exactly when it may be handed to it. */
class SiteRuleTest extends PassFixture {
  private static final SandboxItem LOGIN = SandboxItem.login("Shop").with("password", "p");

  /** The mode, what is saved, and pages that it covers (+) or does not (-). */
  private static final String RULES =
      """
      Default example.com +https://accounts.example.com -http://example.com -example.com:8443 -myexample.com
      Default https://www.example.co.uk +example.co.uk +id.example.co.uk -other.co.uk -co.uk
      Default http://example.com:8080 +http://example.com:8080 +https://example.com
      Default a.github.io +x.a.github.io -b.github.io -github.io
      Default a.公司.cn +www.a.xn--55qx5d.cn -b.公司.cn
      Default github.io +github.io -a.github.io
      Default http://10.0.0.1 +http://10.0.0.1/in -http://11.1.0.1
      Default app.corp.internal +sso.corp.internal -app.other.internal
      Exact https://example.com/in +www.example.com/out -id.example.com
      ExactPath https://example.com/in +example.com/in?next=1 +example.com -example.com/in/2
      StartWith https://example.com/app +example.com/app/in -example.com/blog -example.com.evil.org/app
      Pattern https://*.example.com +id.example.com/in -a.b.example.com -evil.org/.example.com
      Pattern **.example.com/in/* +a.b.example.com/in/x -a.example.com/in/x/y
      RegularExpression https://example.com -example.com
      Never https://example.com -example.com
      """;

  @Test
  void listingsAndHandoffsFollowEachAutofillMode() {
    Pass pass = open();
    for (String rule : RULES.lines().toList()) {
      List<String> words = List.of(rule.split(" "));
      ItemRef item =
          only(
              words.get(0).equals("Default")
                  ? LOGIN.withUrl(words.get(1))
                  : LOGIN.withAutofillUrl(words.get(1), words.get(0)));
      for (String word : words.subList(2, words.size())) {
        String page = word.substring(1);
        assertThat(pass.listItems(ItemQuery.ALL.inShare(item.shareId()).forSite(page)).total())
            .as("%s: %s", rule, word)
            .isEqualTo(word.startsWith("+") ? 1 : 0);
        if (word.startsWith("+")) {
          assertThat(pass.createHandoff(item, "password", REASON, page).filePath()).exists();
        } else {
          refusal(
              ErrorCode.NOT_PERMITTED, () -> pass.createHandoff(item, "password", REASON, page));
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"USER", "TOKEN", "AGENT"})
  void theQuestionNamesBothHostsAndNobodyIsAskedAboutAPageThatIsRefused(PassSession session) {
    sandbox.setSession(session);
    ItemRef item =
        only(
            LOGIN
                .withUrl("https://www.example.com/in")
                .withAutofillUrl("https://example.com/forum", "Never"));
    List<String> questions = new ArrayList<>();
    Pass pass = openAsking(questions);

    pass.createHandoff(item, "password", REASON, "https://example.com");
    for (String page : List.of("https://example.com/forum", "https://example.org")) {
      refusal(ErrorCode.NOT_PERMITTED, () -> pass.createHandoff(item, "password", REASON, page));
    }

    assertThat(questions)
        .singleElement()
        .asString()
        .contains("For the site: https://example.com\nSaved for: https://www.example.com\n");
    assertThat(sandbox.roundTrips()).containsExactly("item view", "item view", "item view");
  }
}
