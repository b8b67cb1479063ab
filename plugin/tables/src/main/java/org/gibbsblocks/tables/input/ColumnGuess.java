package org.gibbsblocks.tables.input;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;

/**
 * How a column is recognised: by its own name in any spelling, or else by exactly one synonym.
 *
 * @param vague names that may as well mean something else, and count only where no other fits
 * @param remedy how the user can point at the column, as the start of a sentence
 */
public record ColumnGuess(String name, List<String> synonyms, List<String> vague, String remedy) {
  public ColumnGuess(String name, List<String> synonyms, String remedy) {
    this(name, synonyms, List.of(), remedy);
  }

  /** For a column that no setting chooses. */
  public static ColumnGuess of(String name, String... synonyms) {
    return new ColumnGuess(name, List.of(synonyms), "Name the right one " + Names.quote(name));
  }

  public ColumnGuess orVaguely(String... names) {
    return new ColumnGuess(name, synonyms, List.of(names), remedy);
  }

  /** Those of the open columns whose names fit best. */
  public List<Field> bestAmong(Header header, List<Field> open) {
    List<Field> named =
        header.schema().indicesOf(name).stream().map(header::field).filter(open::contains).toList();
    if (!named.isEmpty()) {
      return named;
    }
    List<Field> usual = calledAnyOf(synonyms, open);
    return usual.isEmpty() ? calledAnyOf(vague, open) : usual;
  }

  private static List<Field> calledAnyOf(List<String> names, List<Field> fields) {
    Set<String> folded = names.stream().map(Names::fold).collect(Collectors.toSet());
    return fields.stream().filter(field -> folded.contains(Names.fold(field.name()))).toList();
  }

  public Refusal notFound(Header header) {
    return new ColumnNotFound(
        header, String.format("no %s column was found. %s %s.", name, header.listing(), remedy));
  }
}
