package dev.protontool.mail.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubjectsTest {
  @ParameterizedTest
  @CsvSource({
    "re: aw: plan,plan,true",
    "re[2]: plan,plan,true",
    "re : plan,plan,true",
    "fwd: re: plan,plan,false",
    "回复:会议,会议,true",
    "[list] re: [list] plan,[list] plan,true",
    "re: [list] plan,[list] plan,true",
    "report: plan,report: plan,false"
  })
  void prefixesComeOffAndListTagsStay(String subject, String topic, boolean reply) {
    assertThat(Subjects.topic(subject)).isEqualTo(topic);
    assertThat(Subjects.isReply(subject)).isEqualTo(reply);
  }
}
