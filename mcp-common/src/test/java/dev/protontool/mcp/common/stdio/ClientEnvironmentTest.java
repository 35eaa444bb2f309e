package dev.protontool.mcp.common.stdio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ClientEnvironmentTest {
  @Test
  void onlyAValueThatIsAWholePlaceholderCountsAsUnset() {
    Map<String, String> given =
        Map.of("PORT", "${user_config.imap_port}", "PASSWORD", "a${user_config.b}", "POLICY", "");

    assertThat(ClientEnvironment.withoutPlaceholders(given))
        .isEqualTo(Map.of("PASSWORD", "a${user_config.b}", "POLICY", ""));
  }
}
