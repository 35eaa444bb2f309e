package dev.protontool.sandbox.internal.sending;

import dev.protontool.sandbox.internal.compose.Person;
import dev.protontool.sandbox.internal.compose.Submission;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Who receives a message. The envelope limits only To, and what it adds becomes Bcc. */
record Recipients(List<Person> to, List<Person> cc, List<Person> bcc) {
  static Recipients of(Submission submission, List<String> envelope) {
    List<Person> to =
        submission.people("To").stream().filter(one -> envelope.contains(one.address())).toList();
    List<Person> bcc = new ArrayList<>(submission.people("Bcc"));
    List<String> named = submission.headerRecipients();
    envelope.stream()
        .distinct()
        .filter(address -> !named.contains(address))
        .forEach(address -> bcc.add(new Person("", address)));
    return new Recipients(to, submission.people("Cc"), bcc);
  }

  List<String> addresses() {
    return Stream.of(to, cc, bcc).flatMap(List::stream).map(Person::address).distinct().toList();
  }
}
