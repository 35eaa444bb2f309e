package dev.protontool.safety.internal.intake;

import dev.protontool.safety.Address;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The addresses in one result. Every string is content unless its component says otherwise, so a
 * new result or component is guarded before anyone thinks of it.
 */
final class Sightings {
  private static final Pattern PLAIN_ADDRESS = Pattern.compile("[\\w.'=+-]*@[\\w.-]*");
  private static final Set<String> MESSAGE_ID_HEADERS =
      Set.of(
          "message-id",
          "in-reply-to",
          "references",
          "resent-message-id",
          "content-id",
          "x-pm-external-id",
          "x-forwarded-message-id");

  private static final ClassValue<RecordComponent[]> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
          return type.getRecordComponents();
        }
      };

  final Set<String> correspondents = new HashSet<>();
  final Set<String> content = new HashSet<>();
  private final Set<String> inAddressHeaders = new HashSet<>();
  private boolean sawText;

  /** Whether anything but the owner's own words and numbers was met. */
  boolean sawText() {
    return sawText;
  }

  void add(@Nullable Object value) {
    visit(value, false);
  }

  private void visit(@Nullable Object value, boolean vouches) {
    if (value instanceof String text) {
      sawText = true;
      content.addAll(AddressSpellings.in(text));
    } else if (value instanceof Address entry) {
      address(entry, vouches);
    } else if (value instanceof HeaderField header) {
      if (!MESSAGE_ID_HEADERS.contains(header.name().toLowerCase(Locale.ROOT))) {
        add(header.name() + ": " + header.value());
      }
    } else if (value instanceof MaybeDraft message && message.draft()) {
      draft(value);
    } else if (value instanceof Record) {
      components(value);
    } else if (value instanceof Collection<?> items) {
      items.forEach(item -> visit(item, vouches));
    } else if (value instanceof Map<?, ?> entries) {
      add(entries.keySet());
      add(entries.values());
    }
  }

  private void address(Address entry, boolean vouches) {
    add(entry.name());
    String address = AddressSpellings.canonical(entry.address());
    inAddressHeaders.add(address);
    if (vouches && address.contains("@")) {
      correspondents.add(address);
    }
    // A mailbox such as "mail evil@x.example"@y.example holds more than itself.
    if (!vouches || !PLAIN_ADDRESS.matcher(address).matches()) {
      add(entry.address());
    }
  }

  /** A draft's recipients gain no trust by being shown, and lose none either. */
  private void draft(Object message) {
    Sightings own = new Sightings();
    own.components(message);
    own.content.removeAll(own.inAddressHeaders);
    content.addAll(own.content);
    inAddressHeaders.addAll(own.inAddressHeaders);
    sawText = true;
  }

  private void components(Object record) {
    for (RecordComponent component : COMPONENTS.get(record.getClass())) {
      if (!component.isAnnotationPresent(NotContent.class)) {
        visit(valueOf(component, record), component.isAnnotationPresent(Correspondents.class));
      }
    }
  }

  private static @Nullable Object valueOf(RecordComponent component, Object record) {
    try {
      return component.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("results must be public records: " + component, e);
    }
  }
}
