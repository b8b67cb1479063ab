package org.gibbsblocks.tables.sbm;

import java.util.Optional;
import java.util.function.BiFunction;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.jspecify.annotations.Nullable;

/** A column that says one thing about a whole table, in every row or in some. */
public final class ConstantColumn<T> {
  private final @Nullable Field field;
  private final BiFunction<Field, Row, T> reader;
  private final String remedy;
  private String text = "";
  private @Nullable T value;

  public ConstantColumn(Optional<Field> field, BiFunction<Field, Row, T> reader, String remedy) {
    this.field = field.orElse(null);
    this.reader = reader;
    this.remedy = remedy;
  }

  public void read(Row row) {
    if (field == null || field.cell(row).text().equals(text) || field.isMissing(row)) {
      return;
    }
    T found = reader.apply(field, row);
    if (value != null && !value.equals(found)) {
      throw field.refusal(
          row,
          String.format(
              "%s differs from %s in the rows above. %s",
              Names.quote(field.cell(row).text()), Names.quote(text), remedy));
    }
    text = field.cell(row).text();
    value = found;
  }

  public Optional<T> value() {
    return Optional.ofNullable(value);
  }
}
