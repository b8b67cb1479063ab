package org.gibbsblocks.tables.execution;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gibbsblocks.tables.node.Group;

/** The warnings of all groups, each said once. */
final class Warnings {
  private static final int MOST_SHOWN = 10;

  private final Map<String, Occurrence> occurrences = new LinkedHashMap<>();

  private record Occurrence(Group first, long groups) {}

  void add(Group group, List<String> messages) {
    for (String message : new LinkedHashSet<>(messages)) {
      occurrences.merge(
          message,
          new Occurrence(group, 1),
          (old, next) -> new Occurrence(old.first(), old.groups() + 1));
    }
  }

  List<String> messages() {
    List<String> messages = new ArrayList<>();
    occurrences.forEach(
        (message, seen) ->
            messages.add(
                seen.groups() == 1
                    ? seen.first().locate(message)
                    : "In " + seen.groups() + " groups: " + message));
    if (messages.size() <= MOST_SHOWN) {
      return messages;
    }
    String rest = "There are " + (messages.size() - MOST_SHOWN) + " more warnings.";
    return Stream.concat(messages.stream().limit(MOST_SHOWN), Stream.of(rest)).toList();
  }
}
