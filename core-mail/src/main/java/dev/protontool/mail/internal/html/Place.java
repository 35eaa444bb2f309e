package dev.protontool.mail.internal.html;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** An element with what selectors ask about it, each answer at hand without a search. */
final class Place {
  final Element element;
  final @Nullable Place parent;
  final @Nullable Place previous;

  /** Among its parent's elements, from 1. */
  final int position;

  final boolean last;

  /** Its tag, {@code #id} and each {@code .class}, in lower case. */
  final Set<String> names;

  private @Nullable Place latestChild;

  Place(Element element, @Nullable Place parent) {
    this.element = element;
    this.parent = parent;
    previous = parent == null ? null : parent.latestChild;
    position = previous == null ? 1 : previous.position + 1;
    last = element.nextElementSibling() == null;
    names = namesOf(element);
    if (parent != null) {
      parent.latestChild = this;
    }
  }

  private static Set<String> namesOf(Element element) {
    if (!element.hasAttr("id") && !element.hasAttr("class")) {
      return Set.of(element.normalName());
    }
    Set<String> names = new HashSet<>();
    names.add(element.normalName());
    names.add("#" + element.id().toLowerCase(Locale.ROOT));
    element.classNames().forEach(name -> names.add("." + name.toLowerCase(Locale.ROOT)));
    return names;
  }
}
