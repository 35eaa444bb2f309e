package dev.protontool.safety.shared.secrets;

import dev.protontool.safety.shared.files.Fingerprints;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;

/** Looks for fingerprinted secrets. A rolling hash finds the few places worth a real digest. */
final class SecretFinder {
  /** A secret's length, sixteen bits of its rolling hash, and the start of its SHA-256. */
  record Print(int length, int rolling, String digest, long until) {}

  private record Alike(int length, RollingHash hash, BitSet wanted, List<String> digests) {}

  private final String key;
  private final List<Alike> groups = new ArrayList<>();

  SecretFinder(String key, List<Print> prints) {
    this.key = key;
    prints.stream()
        .collect(Collectors.groupingBy(Print::length))
        .forEach(
            (length, alike) -> {
              BitSet wanted = new BitSet();
              alike.forEach(print -> wanted.set(print.rolling()));
              groups.add(
                  new Alike(
                      length,
                      new RollingHash(key, length),
                      wanted,
                      alike.stream().map(Print::digest).toList()));
            });
  }

  static Print printOf(String key, String bare, long until) {
    return new Print(
        bare.length(),
        new RollingHash(key, bare.length()).of(bare),
        Fingerprints.of(key + bare, 9),
        until);
  }

  boolean findsAnyIn(String text) {
    return groups.stream()
        .anyMatch(
            group ->
                group
                    .hash()
                    .anyWindow(
                        text,
                        group.wanted(),
                        start -> {
                          String digest =
                              Fingerprints.of(key + text.substring(start, start + group.length()));
                          return group.digests().stream().anyMatch(digest::startsWith);
                        }));
  }
}
