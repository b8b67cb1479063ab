package org.gibbsblocks.knime.table;

import java.util.function.Consumer;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.workflow.NodeContext;

/** A KNIME table as nodes read it, without a copy. */
public final class InputTable implements Table {
  private final Schema schema;
  private final BufferedDataTable table;
  private final NodeContext node = NodeContext.getContext();

  public InputTable(Schema schema, BufferedDataTable table) {
    this.schema = schema;
    this.table = table;
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public long rowBound() {
    return table.size();
  }

  @Override
  public void forEach(Consumer<Row> visitor) {
    // The reader may be one of our threads, on which KNIME would not find the table's workflow.
    NodeContext.pushContext(node);
    try (CloseableRowIterator rows = table.iterator()) {
      for (long number = 1; rows.hasNext(); number++) {
        visitor.accept(new InputRow(rows.next(), number));
      }
    } finally {
      NodeContext.removeLastContext();
    }
  }
}
