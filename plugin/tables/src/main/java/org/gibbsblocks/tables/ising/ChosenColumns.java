package org.gibbsblocks.tables.ising;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.settings.Settings;

/**
 * The columns that were chosen by settings for a fit. Its model table keeps them, as a guess could
 * later read the same data in another way, such as with rows and columns exchanged.
 */
public record ChosenColumns(Map<String, List<String>> byKey) {
  public static final ChosenColumns NONE = new ChosenColumns(Map.of());

  private static final List<String> KEYS =
      List.of("row-column", "column-column", "node-column", "sample-column", "item-columns");
  private static final List<String> DRAWN = List.of("Sample", "Row", "Column", "Node", "Value");

  public static ChosenColumns of(Settings settings) {
    Map<String, List<String>> byKey = new LinkedHashMap<>();
    KEYS.forEach(key -> byKey.put(key, settings.columnNames(key)));
    return new ChosenColumns(byKey);
  }

  /** From a list such as "row-column=x|column-column=y"; empty where it is no such list. */
  static Optional<ChosenColumns> parse(String text) {
    Map<String, List<String>> byKey = new LinkedHashMap<>();
    for (String entry : Lists.split(text, false)) {
      String[] parts = entry.split("=", 2);
      if (parts.length < 2 || !KEYS.contains(parts[0])) {
        return Optional.empty();
      }
      byKey.computeIfAbsent(parts[0], key -> new ArrayList<>()).add(parts[1]);
    }
    return Optional.of(new ChosenColumns(byKey));
  }

  List<String> entries() {
    return byKey.entrySet().stream()
        .flatMap(entry -> entry.getValue().stream().map(name -> entry.getKey() + "=" + name))
        .toList();
  }

  /** The job with these choices, where the table has the columns and the user chose no others. */
  public Job fillIn(Job job, Header header) {

    Settings settings = job.settings();
    List<String> taken = KEYS.stream().flatMap(key -> settings.columnNames(key).stream()).toList();
    Map<String, List<String>> usable = new LinkedHashMap<>(byKey);
    // Ising Sampler's output has columns of its own, which are not those of the fitted table.
    if (header.schema().names().containsAll(DRAWN)) {
      usable.remove("sample-column");
      usable.values().removeIf(names -> names.stream().anyMatch(DRAWN::contains));
    }
    usable.keySet().removeIf(key -> !settings.columnNames(key).isEmpty());
    usable
        .values()
        .removeIf(
            names ->
                names.isEmpty()
                    || names.stream()
                        .anyMatch(name -> taken.contains(name) || header.find(name).isEmpty()));
    return job.with(settings.with(usable));
  }
}
