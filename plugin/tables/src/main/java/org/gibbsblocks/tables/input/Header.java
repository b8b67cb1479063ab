package org.gibbsblocks.tables.input;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Schema;
import org.jspecify.annotations.Nullable;

/** The columns at an input port: all that is known of a table before execution. */
public record Header(InPort port, Schema schema, MissingValues missingValues) {
  public Header(InPort port, Schema schema) {
    this(port, schema, MissingValues.DEFAULT);
  }

  // Fields are looked up often, and a schema may have 100,000 columns.
  @Override
  public int hashCode() {
    return port.name().hashCode();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Header header
            && port.equals(header.port)
            && schema.equals(header.schema)
            && missingValues.equals(header.missingValues));
  }

  public Field field(int index) {
    return new Field(this, index);
  }

  public List<Field> fields() {
    return IntStream.range(0, schema.size()).mapToObj(this::field).toList();
  }

  /** The column that a user named in a setting, in any spelling. */
  public Field field(String name, String settingKey) {
    return find(name)
        .orElseThrow(
            () ->
                new ColumnNotFound(
                    this,
                    String.format(
                        "there is no column %s, which the setting %s names. %s",
                        Names.quote(name), settingKey, listing())));
  }

  /** The column of this name in any spelling. */
  public Optional<Field> find(String name) {
    List<Field> matches = schema.indicesOf(name).stream().map(this::field).toList();
    if (matches.size() > 1) {
      throw refusal(
          String.format(
              "the columns %s are all spellings of %s. Rename or remove all but one.",
              Names.quote(matches.stream().map(Field::name).toList()), Names.quote(name)));
    }
    return matches.stream().findFirst();
  }

  /** "The edges table: {@code problem}". */
  public Refusal refusal(String problem) {
    return new Refusal(locate(problem));
  }

  /** The same for a column that is not there. */
  public Refusal lacks(String problem) {
    return new ColumnNotFound(this, problem);
  }

  String locate(String problem) {
    return "The " + port.name() + " table: " + problem;
  }

  /** "The edges table, row 12: {@code problem}". */
  public Refusal refusal(long row, String problem) {
    return new Refusal("The " + port.name() + " table, row " + row + ": " + problem);
  }

  /** A sentence that lists the columns, for a message about one that is not there. */
  public String listing() {
    return schema.size() == 0
        ? "It has no columns."
        : "Its columns are " + Names.quote(schema.names()) + ".";
  }
}
