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

  /** The only column besides the two ends, while it holds numbers that are not read as weights. */
  private Optional<Field> spare;

  EdgesReader(VemColumns columns) {
    this.columns = columns;
    kind = fact("Network");
    law = fact("Law");
    fact("Sample");
    List<Field> others = new ArrayList<>(columns.ends().source().header().fields());
    others.removeAll(columns.ends().both());
    spare =
        others.stream()
            .filter(only -> others.size() == 1 && columns.weight().isEmpty())
            .findFirst();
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
          if (spare.isPresent() && Double.isNaN(spare.get().cell(row).number())) {
            spare = Optional.empty();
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
      if (field.isMissing(row) || Names.trim(field.cell(row).text()).equalsIgnoreCase("NaN")) {
        return Double.NaN;
      }
    }
    return Ranges.within(field, row, -Ranges.LARGEST, Ranges.LARGEST);
  }

  /** A column that may have been meant for the weights. */
  Optional<Field> unusedNumbers() {
    return spare;
  }

  /** Empty too where the column has another meaning, such as the network's name. */
  Optional<Kind> kind() {
    return kind.value().flatMap(text -> Option.find(Kind.class, text));
  }

  Optional<Law> law() {
    return law.value().flatMap(text -> Option.find(Law.class, text));
  }
}
