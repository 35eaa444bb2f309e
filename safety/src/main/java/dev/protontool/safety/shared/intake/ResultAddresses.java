package dev.protontool.safety.shared.intake;

import dev.protontool.safety.Address;
import java.lang.reflect.RecordComponent;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The addresses in one result. Every string is content unless its component says otherwise, and a
 * type that could hide one is refused, so a new result is guarded before anyone thinks of it.
 */
final class ResultAddresses {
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
  private static final List<Class<?>> WORDLESS =
      List.of(Number.class, Boolean.class, Enum.class, Temporal.class);
  private static final ClassValue<RecordComponent[]> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
          return type.getRecordComponents();
        }
      };

  /** The addresses of one message, or with no {@code ref} of the rest of the result. */
  record Found(
      @Nullable MessageName ref,
      Set<String> correspondents,
      Set<String> content,
      Set<String> inHeaders) {
    Found(@Nullable MessageName ref) {
      this(ref, new HashSet<>(), new HashSet<>(), new HashSet<>());
    }
  }

  private final Set<? extends MessageName> unvouching;
  private final Found rest = new Found(null);
  private final List<Found> found = new ArrayList<>();
  private boolean sawText;

  /** The headers of {@code unvouching} messages count as content. */
  ResultAddresses(Set<? extends MessageName> unvouching) {
    this.unvouching = unvouching;
  }

  /** Whether anything but the owner's own words and numbers was met. */
  boolean sawText() {
    return sawText;
  }

  List<Found> found() {
    return Stream.concat(found.stream(), Stream.of(rest)).toList();
  }

  void add(@Nullable Object value) {
    visit(value, false, rest);
  }

  private void visit(@Nullable Object value, boolean vouches, Found into) {
    if (value instanceof String text) {
      sawText = true;
      into.content().addAll(AddressSpellings.in(text));
    } else if (value instanceof Address entry) {
      address(entry, vouches, into);
    } else if (value instanceof HeaderField header) {
      if (!MESSAGE_ID_HEADERS.contains(header.name().toLowerCase(Locale.ROOT))) {
        visit(header.name() + ": " + header.value(), false, into);
      }
    } else if (value instanceof Record) {
      record(value, into);
    } else if (value instanceof Collection<?> items) {
      items.forEach(item -> visit(item, vouches, into));
    } else if (value instanceof Map<?, ?> entries) {
      visit(entries.keySet(), false, into);
      visit(entries.values(), false, into);
    } else if (value != null && WORDLESS.stream().noneMatch(type -> type.isInstance(value))) {
      throw new IllegalStateException("the intake cannot walk a " + value.getClass());
    }
  }

  private void address(Address entry, boolean vouches, Found into) {
    visit(entry.name(), false, into);
    String address = AddressSpellings.canonical(entry.address());
    into.inHeaders().add(address);
    boolean counts = vouches && (into.ref() == null || !unvouching.contains(into.ref()));
    if (counts && address.contains("@")) {
      into.correspondents().add(address);
    }
    // A mailbox such as "mail evil@x.example"@y.example holds more than itself.
    if (!counts || !PLAIN_ADDRESS.matcher(address).matches()) {
      visit(entry.address(), false, into);
    }
  }

  private void record(Object value, Found outer) {
    boolean draft = value instanceof MaybeDraft message && message.draft();
    MessageName ref = value instanceof OfMessage part ? part.ref() : outer.ref();
    boolean same = Objects.equals(ref, outer.ref());
    Found own = same && !draft ? outer : new Found(ref);
    for (RecordComponent component : COMPONENTS.get(value.getClass())) {
      if (!component.isAnnotationPresent(NotContent.class)) {
        visit(valueOf(component, value), component.isAnnotationPresent(Correspondents.class), own);
      }
    }
    if (draft) {
      // A draft's recipients gain no trust by being shown, and lose none either.
      own.correspondents().clear();
      own.content().removeAll(own.inHeaders());
      outer.inHeaders().addAll(own.inHeaders());
    }
    if (same && draft) {
      outer.content().addAll(own.content());
    } else if (!same) {
      found.add(own);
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
