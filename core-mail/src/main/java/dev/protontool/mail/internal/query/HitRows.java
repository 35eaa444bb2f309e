package dev.protontool.mail.internal.query;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Row;
import dev.protontool.mail.Search;
import dev.protontool.mail.internal.mime.Origin;
import dev.protontool.mail.internal.prose.Snippet;
import dev.protontool.mail.internal.store.Bodies;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Phrase;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.shared.intake.Excerpt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the rows of a page of matches, with the documents that matched and with snippets. */
public record HitRows(MailView view, Rows rows, Contents contents, Bodies bodies) {
  /** With {@code everywhere}, each row also tells where else its message is. */
  List<Row> of(
      List<Candidate> hits, @Nullable Timeline everywhere, Search search, List<Phrase> sought) {
    boolean withSnippets = search.snippets();
    List<MailItem> messages = hits.stream().map(Candidate::message).toList();
    Map<Copy, Snippet> snippets = new HashMap<>();
    Map<Copy, Origin> origins = withSnippets ? contents.origins(messages) : Map.of();
    if (withSnippets) {
      List<String> phrases = sought.stream().map(Phrase::toString).toList();
      snippets.putAll(bodies.eachVisible(messages, body -> Snippet.ofBody(body, phrases)));
    }
    Map<MessageRef, Candidate> byRef = new HashMap<>();
    hits.forEach(hit -> byRef.put(view.ref(hit.copy), hit));
    List<Row> filled = new ArrayList<>();
    for (Row row :
        everywhere == null ? rows.listed(messages) : rows.located(messages, everywhere)) {
      Candidate hit = Objects.requireNonNull(byRef.get(row.ref()));
      Optional<DocumentSearch.Findings> inDocuments = Optional.ofNullable(hit.inDocuments);
      Snippet snippet =
          withSnippets
              ? inDocuments.map(DocumentSearch.Findings::snippet).orElse(snippets.get(hit.copy))
              : null;
      if (snippet != null) {
        view.implies(new Excerpt(row.ref(), List.of(snippet.surroundings())));
      }
      Origin origin = origins.get(hit.copy);
      filled.add(
          Rows.withContent(
              row,
              search.sort() == Search.Sort.LARGEST ? hit.copy.size() : null,
              inDocuments.map(DocumentSearch.Findings::names).orElse(List.of()),
              origin == null ? null : origin.listName(hit.message().envelope()),
              snippet == null || snippet.text().isEmpty() ? null : snippet.text(),
              null));
    }
    return filled;
  }
}
