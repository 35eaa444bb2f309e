package dev.protontool.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.sandbox.SandboxBridge;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two processes on one account and one private folder, called at the same moment. */
class TwoServersIT {
  private static final int SEND_LIMIT = 5;

  private static TestAccount account;
  private static List<McpSession> servers;
  private static ExecutorService threads;

  @BeforeAll
  static void start(@TempDir Path home) throws Exception {
    account = TestAccount.start(home);
    threads = Executors.newCachedThreadPool();
    Map<String, String> environment =
        account.environmentWith("PROTON_RATE_SEND_PER_HOUR", Integer.toString(SEND_LIMIT));
    servers = atOnce(List.of(1, 2), unused -> McpSession.approving(BuiltJar.MCP_MAIL, environment));
    atOnce(servers, server -> server.call("list_folders", Map.of()));
  }

  @AfterAll
  static void stop() {
    servers.forEach(McpSession::close);
    threads.shutdown();
    account.close();
  }

  @Test
  void togetherTheyNeverExceedARateLimit() throws Exception {
    List<String> errors = new ArrayList<>();
    for (int round = 0; round < SEND_LIMIT; round++) {
      String subject = "Round " + round + " of server ";
      errors.addAll(
          atOnce(
              servers,
              server ->
                  error(
                      server,
                      "send",
                      Map.of(
                          "to",
                          "kim@a.example",
                          "subject",
                          subject + servers.indexOf(server),
                          "confirmed",
                          true))));
    }

    assertThat(account.bridge().deliveries()).hasSize(SEND_LIMIT);
    assertThat(errors).filteredOn("rate_limited"::equals).hasSize(SEND_LIMIT);
  }

  @Test
  void aMessageThatBothTrashStaysInTrash() throws Exception {
    SandboxBridge bridge = account.bridge();
    for (int round = 0; round < 8; round++) {
      List<String> before = bridge.allIds();
      long uid = account.deliver("INBOX", "Round " + round, "Text");
      String id =
          bridge.allIds().stream().filter(any -> !before.contains(any)).findFirst().orElseThrow();
      bridge.poll();
      // Named through All Mail, it is still found by whichever server comes second.
      String folder = round % 2 == 0 ? "INBOX" : "All Mail";
      Map<String, Object> trash =
          Map.of(
              "folder",
              folder,
              "uid",
              round % 2 == 0 ? uid : bridge.uid(folder, id),
              "uidvalidity",
              bridge.uidValidity(folder),
              "to_folder",
              "Trash");

      assertThat(atOnce(servers, server -> error(server, "move_to_folder", trash)))
          .contains("")
          .isSubsetOf("", "not_found");
      bridge.poll();
      assertThat(bridge.exists(id)).isTrue();
      assertThat(bridge.mailboxesOf(id)).contains("Trash");
    }
  }

  @Test
  void threeCallsInFlightOnEachAllSucceedAndNoMailIsPolledTwice() throws Exception {
    account.bridge().createMailbox("Folders/Busy");
    Map<String, String> busy = Map.of("folder", "Folders/Busy");
    servers.get(0).call("poll_folder", busy);
    for (int round = 0; round < 20; round++) {
      long uid = account.deliver("Folders/Busy", "Busy " + round, "Text");
      Map<String, ?> mark =
          Map.of(
              "folder",
              "Folders/Busy",
              "uid",
              uid,
              "uidvalidity",
              account.bridge().uidValidity("Folders/Busy"),
              "action",
              "read");

      List<JsonNode> answers =
          atOnce(
              List.of(0, 1, 2, 3, 4, 5),
              call ->
                  call < 4
                      ? servers.get(call % 2).call("poll_folder", busy)
                      : servers.get(call % 2).call("mark", mark));

      assertThat(
              answers.subList(0, 4).stream()
                  .flatMap(answer -> answer.path("messages").valueStream()))
          .extracting(row -> row.get("uid").asLong())
          .containsExactly(uid);
    }
  }

  /** The call's error code, which is empty if it succeeded. */
  private static String error(McpSession server, String tool, Map<String, ?> arguments) {
    JsonNode answer =
        Finished.JSON.valueToTree(server.attempt(tool, arguments).structuredContent());
    return answer.path("error").asText();
  }

  private static <T, R> List<R> atOnce(List<T> items, Function<T, R> work) throws Exception {
    List<Callable<R>> calls =
        items.stream().<Callable<R>>map(item -> () -> work.apply(item)).toList();
    List<R> results = new ArrayList<>();
    for (Future<R> call : threads.invokeAll(calls)) {
      results.add(call.get());
    }
    return results;
  }
}
