package org.gibbsblocks.tables.sbmvem;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.network.Kind;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.sbm.Fact;
import org.gibbsblocks.tables.sbm.Law;
import org.gibbsblocks.tables.sbm.Ranges;

/** Reads the edges table into a {@link Listing}, and what its columns say of the whole network. */
final class EdgesReader {
  private final VemColumns columns;
  private final List<Fact<String>> facts = new ArrayList<>();

  private final Fact<String> kind;
  private final Fact<String> law;

  /** Without a Weight, the other columns that have held only numbers so far. */
  private final List<Field> spare = new ArrayList<>();

  /** Those of them that have had no value at all so far. */
  private final List<Field> blank = new ArrayList<>();

  EdgesReader(VemColumns columns) {
    this.columns = columns;
    kind = fact("Network");
    law = fact("Law");
    fact("Sample");
    if (columns.weight().isEmpty()) {
      spare.addAll(columns.ends().source().header().fields());
      spare.removeAll(columns.ends().both());
      blank.addAll(spare);
    }
  }

  /** Several values in such a column mean several networks, which must not run together. */
  private Fact<String> fact(String name) {
    Optional<Field> column =
        columns
            .ends()
            .source()
            .header()
            .find(name)
            .filter(field -> !columns.ends().both().contains(field))
            .filter(field -> !columns.weight().equals(Optional.of(field)));
    Fact<String> fact =
        new Fact<>(
            column,
            (field, row) -> Names.fold(field.key(row)),
            "To fit each network by itself, name this column in group-columns; to fit them as"
                + " one, remove it.");
    facts.add(fact);
    return fact;
  }

  void read(Input input, Listing listing, Run run) {
    MatrixGuard.check(input, columns.ends(), run);
    listing.read(
        input,
        columns.ends(),
        row -> {
          for (Fact<String> fact : facts) {
            fact.read(row);
          }
          if (!spare.isEmpty()) {
            spare.removeIf(
                field -> Double.isNaN(field.cell(row).number()) && !field.isMissing(row));
            blank.removeIf(field -> !field.isMissing(row));
          }
          return weight(row);
        },
        run);
    listing.edgeRows = listing.size;
  }

  private double weight(Row row) {
    if (columns.weight().isEmpty()) {
      return 1;
    }
    Field field = columns.weight().get();
    if (Double.isNaN(field.cell(row).number())) {
      OptionalInt truth = Ranges.truth(field.cell(row).text());
      if (truth.isPresent()) {
        return truth.getAsInt();
      }
      if (field.isMissing(row)) {
        return Double.NaN;
      }
    }
    return Ranges.within(field, row, -Ranges.LARGEST, Ranges.LARGEST);
  }

  /** The columns that may have been meant for the weights. */
  List<String> unusedNumbers() {
    return spare.stream().filter(field -> !blank.contains(field)).map(Field::name).toList();
  }

  /** Empty too where the column has another meaning, such as the network's name. */
  Optional<Kind> kind() {
    return kind.value().flatMap(text -> Option.find(Kind.class, text));
  }

  Optional<Law> law() {
    return law.value().flatMap(text -> Option.find(Law.class, text));
  }
}
