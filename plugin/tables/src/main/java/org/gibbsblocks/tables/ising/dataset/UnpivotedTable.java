package org.gibbsblocks.tables.ising.dataset;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.ising.dataset.WideRows.Line;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.ising.sitetable.SharedSteps;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.ising.sitetable.SiteTable;
import org.gibbsblocks.tables.node.Job;

/** Wide rows as a row for each site, so that every layout makes its lattice in the same way. */
record UnpivotedTable(List<Line> lines, Placer placer) implements Table {
  private static final Schema SCHEMA =
      Schema.of(
          Column.text("Sample"), Column.text("Row"), Column.text("Column"), Column.text("Group"));

  /** Gives the Sample, Row and Column of a value. */
  interface Placer {
    Cell[] place(int line, int column);
  }

  /** A sample for each line, numbered from 0, with its values at these places. */
  static UnpivotedTable ofItems(List<Line> lines, List<LatticeSites.Place> places) {
    return new UnpivotedTable(
        lines,
        (i, k) ->
            new Cell[] {
              Cells.whole(i), Cells.real(places.get(k).row()), Cells.real(places.get(k).column())
            });
  }

  /** {@code rowColumn} is the wide table's, whose step all groups share. */
  SiteTable sites(SiteSpec spec, Optional<Field> rowColumn, Job job) {
    Header header = new Header(DataSettings.DATA, SCHEMA);
    SiteColumns.Found columns =
        new SiteColumns.Found(
            Optional.of(header.field(1)),
            Optional.of(header.field(2)),
            Optional.empty(),
            Optional.of(header.field(0)),
            true,
            List.of(),
            Optional.of(header.field(3)).filter(field -> !lines.get(0).group().isEmpty()));
    return SiteTable.read(
        new Input(header, this),
        columns,
        spec,
        Optional.empty(),
        SharedSteps.of(rowColumn, Optional.empty(), job),
        job,
        row -> {});
  }

  /** The value code of each row. */
  byte[] codes() {
    ByteBuffer codes = ByteBuffer.allocate(Math.toIntExact(rowBound()));
    lines.forEach(line -> codes.put(line.codes()));
    return codes.array();
  }

  @Override
  public Schema schema() {
    return SCHEMA;
  }

  @Override
  public long rowBound() {
    return (long) lines.size() * lines.get(0).codes().length;
  }

  @Override
  public void forEach(Consumer<Row> visitor) {
    for (int index = 0; index < lines.size(); index++) {
      Line line = lines.get(index);
      Cell group = Cells.text(line.group());
      for (int column = 0; column < line.codes().length; column++) {
        Cell[] cells = Arrays.copyOf(placer.place(index, column), SCHEMA.size());
        cells[3] = group;
        visitor.accept(new WideRows.Kept(line.number(), line.id(), cells));
      }
    }
  }
}
