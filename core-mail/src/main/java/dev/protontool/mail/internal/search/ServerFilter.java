package dev.protontool.mail.internal.search;

import dev.protontool.mail.Search;
import dev.protontool.mail.internal.imap.OpenMailbox;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.imap.SearchKey;
import dev.protontool.mail.internal.index.Sieve;
import dev.protontool.mail.internal.matching.Folding;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets Dovecot rule out the mail whose headers cannot match, so that its envelopes need not be
 * fetched. What is left is still matched here.
 *
 * <p>Asked for the term itself, Dovecot would miss ß for ss, or a word with a soft hyphen in it. So
 * it is asked for the term's rarest characters one by one, which nothing can split. An address is
 * asked for whole, since no encoding touches it.
 */
final class ServerFilter implements Sieve {
  /** Without s, which may be half of a ß, and l, which may be part of a sign such as ㎖. */
  private static final String RAREST_FIRST = "98765410zqxjkvb32ywgpfmcudhrnoiate";

  /** Dovecot takes these only half apart, so their 2 or 3 is found by the sign alone. */
  private static final String SQUARED_AND_CUBED = "㎟㎠㎡㎢㎨㎯㍸㎣㎤㎥㎦㍹";

  /** Each costs the server a little for every message, and narrows less than the one before. */
  private static final int MOST_CHARACTERS = 6;

  private static final Pattern ADDRESS = Pattern.compile("[a-z0-9._+-]*+@[a-z0-9.-]++");
  private static final int MATHEMATICAL_BOLD_A = 0x1D41A;

  /** A text index matches words, and so finds no lone @, or else finds whatever is that short. */
  private static final SearchKey PROOF_OF_NO_INDEX =
      SearchKey.allOf(
          List.of(
              SearchKey.firstMessages(20),
              SearchKey.holding("FROM", "@"),
              SearchKey.not(SearchKey.holding("FROM", "`"))));

  private final SearchKey key;

  private ServerFilter(SearchKey key) {
    this.key = key;
  }

  static Sieve of(Search search) {
    List<SearchKey> keys =
        Stream.of(
                forPeople(typedPlainly(search.from()), List.of("FROM")),
                forPeople(typedPlainly(search.to()), List.of("TO", "CC", "BCC")),
                forCharacters(typedPlainly(search.subject()), List.of("SUBJECT")))
            .flatMap(Optional::stream)
            .toList();
    return keys.isEmpty() ? Sieve.NONE : new ServerFilter(SearchKey.allOf(keys));
  }

  @Override
  public Optional<long[]> keeps(OpenMailbox open) {
    try {
      long[] kept = open.search(key);
      // Asked second, since an index may be built in between and is not taken away.
      return open.search(PROOF_OF_NO_INDEX).length > 0 ? Optional.of(kept) : Optional.empty();
    } catch (Refused e) {
      return Optional.empty();
    }
  }

  /** Only ASCII is asked for, since the server may read anything else in another charset. */
  private static String typedPlainly(@Nullable String term) {
    String composed = term == null ? "" : Normalizer.normalize(term, Normalizer.Form.NFC);
    return composed.replaceAll("[^ -~]", " ").toLowerCase(Locale.ROOT);
  }

  private static Optional<SearchKey> forPeople(String term, List<String> headers) {
    Matcher address = ADDRESS.matcher(term);
    return address.find()
        ? Optional.of(anyIn(headers, List.of(address.group())))
        : forCharacters(term, headers);
  }

  private static Optional<SearchKey> forCharacters(String term, List<String> headers) {
    List<SearchKey> each =
        term.chars()
            .filter(c -> RAREST_FIRST.indexOf(c) >= 0)
            .distinct()
            .boxed()
            .sorted(Comparator.comparingInt(RAREST_FIRST::indexOf))
            .limit(MOST_CHARACTERS)
            .map(c -> anyIn(headers, spellings(c)))
            .toList();
    return each.isEmpty() ? Optional.empty() : Optional.of(SearchKey.allOf(each));
  }

  /**
   * Dovecot changes case before it takes a character apart, so the f of a ligature or of a styled
   * alphabet stays small. A bold letter, put through the same steps, is the key that finds it.
   */
  private static List<String> spellings(int c) {
    List<String> spellings = new ArrayList<>(List.of(Character.toString(c)));
    if (c >= 'a') {
      spellings.add(Character.toString(MATHEMATICAL_BOLD_A + c - 'a'));
    }
    SQUARED_AND_CUBED
        .chars()
        .mapToObj(Character::toString)
        .filter(sign -> c <= '9' && Folding.of(sign).indexOf(c) >= 0)
        .forEach(spellings::add);
    return spellings;
  }

  private static SearchKey anyIn(List<String> headers, List<String> texts) {
    return SearchKey.anyOf(
        headers.stream()
            .flatMap(header -> texts.stream().map(text -> SearchKey.holding(header, text)))
            .toList());
  }
}
