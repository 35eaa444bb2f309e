package dev.protontool.benchmark;

import dev.protontool.sandbox.GeneratedAccount.Truth;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * What other mail servers do for one call: log in, EXAMINE and SEARCH each folder, and fetch the
 * headers of the hits. It gives the numbers of the messages that it found.
 */
final class PlainClient implements Closeable {
  private static final String HEADERS = "FLAGS BODY.PEEK[HEADER]";
  private static final Pattern LISTED = Pattern.compile("\\* LIST \\((.*?)\\) \"/\" (.*)");
  private static final Pattern SEARCHED = Pattern.compile("\\* SEARCH (\\d.*)");
  private static final Pattern ID = Pattern.compile("(?im)^Message-Id: <m(\\d+)@");
  private static final Pattern ID_IN_ENVELOPE = Pattern.compile("<m(\\d+)@mail.example>\"\\)");

  private final BareImap imap;

  PlainClient(Map<String, String> settings) throws IOException {
    imap = new BareImap(settings);
  }

  Set<Integer> run(Task task, Truth about) throws IOException {
    String root = "<m" + about.thread() + "@mail.example>";
    return switch (task) {
      case SENDER -> everywhere("FROM", Task.address(about));
      case SUBJECT -> everywhere("SUBJECT", Task.topic(about));
      case THREAD -> everywhere("OR HEADER Message-ID \"" + root + "\" HEADER References", root);
      case BODY -> everywhere("TEXT", about.reference());
      case NEWEST -> last(Task.NEWEST_COUNT, HEADERS);
      case OVERVIEW -> envelopes();
      case READ -> last(1, "FLAGS BODY.PEEK[]");
    };
  }

  /** The floor: every envelope and structure, read once and thrown away. */
  void discardEnvelopes() throws IOException {
    discard("ENVELOPE BODYSTRUCTURE");
  }

  /** The floor of a body search: the first part of every message, which is its text. */
  void discardTexts() throws IOException {
    discard("BODY.PEEK[1]");
  }

  private void discard(String items) throws IOException {
    for (String folder : folders(false)) {
      imap.run("EXAMINE " + folder);
      imap.discard("UID FETCH 1:* (" + items + ")");
    }
  }

  @Override
  public void close() throws IOException {
    imap.close();
  }

  private Set<Integer> everywhere(String keys, String term) throws IOException {
    Set<Integer> found = new TreeSet<>();
    for (String folder : folders(true)) {
      imap.run("EXAMINE " + folder);
      found.addAll(fetch(uids(imap.run("UID SEARCH CHARSET UTF-8 " + keys, term)), HEADERS));
    }
    return found;
  }

  private Set<Integer> last(int count, String items) throws IOException {
    imap.run("EXAMINE INBOX");
    List<String> all = uids(imap.run("UID SEARCH ALL"));
    return fetch(all.subList(all.size() - count, all.size()), items);
  }

  private Set<Integer> envelopes() throws IOException {
    Set<Integer> found = new TreeSet<>();
    for (String folder : folders(false)) {
      imap.run("EXAMINE " + folder);
      found.addAll(numbers(ID_IN_ENVELOPE, imap.run("UID FETCH 1:* (FLAGS ENVELOPE)")));
    }
    return found;
  }

  private Set<Integer> fetch(List<String> uids, String items) throws IOException {
    return uids.isEmpty()
        ? Set.of()
        : numbers(ID, imap.run("UID FETCH " + String.join(",", uids) + " (" + items + ")"));
  }

  /** Without All Mail and Starred, which would double the work. */
  private List<String> folders(boolean withLabels) throws IOException {
    List<String> names = new ArrayList<>();
    LISTED
        .matcher(imap.run("LIST \"\" \"*\""))
        .results()
        .filter(line -> !line.group(1).matches("(?i).*\\\\(Noselect|NonExistent|All|Flagged).*"))
        .forEach(line -> names.add(line.group(2)));
    names.removeIf(name -> !withLabels && name.contains("Labels/"));
    return names;
  }

  private static List<String> uids(String reply) {
    return SEARCHED
        .matcher(reply)
        .results()
        .flatMap(line -> Pattern.compile(" ").splitAsStream(line.group(1)))
        .toList();
  }

  private static Set<Integer> numbers(Pattern id, String reply) {
    return Set.copyOf(
        id.matcher(reply).results().map(match -> Integer.valueOf(match.group(1))).toList());
  }
}
