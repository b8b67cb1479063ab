package org.gibbsblocks.tables.node;

import java.util.List;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.settings.Settings;

/** A node that appends columns to one input, a row at a time, so that KNIME can stream it. */
public non-sealed interface AppendingNode extends NodeDefinition {
  /** The input whose rows go, in order, to the only output. */
  InPort streamedPort();

  /** Checks what can be checked without data. The headers lack the group columns. */
  List<Column> appendedColumns(Headers headers, Settings settings);

  /** Reads one group of the other inputs. The job has the streamed port's header, not its rows. */
  Appender prepare(Job job);

  /** Computes the new cells of rows, from any thread. */
  interface Appender {
    Cell[] cellsFor(Row row);

    /** The same for several rows, whose waits for memory can overlap. */
    default List<Cell[]> cellsFor(List<Row> rows) {
      return rows.stream().map(this::cellsFor).toList();
    }

    /** Asked once the rows have passed. */
    List<String> warnings();
  }
}
