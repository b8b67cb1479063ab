package org.gibbsblocks.knime.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.input.InPort;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.def.BooleanCell;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.LongCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataTable;

/** The columns at a node's inputs, and so the types of the output columns that copy them. */
public final class InputSpecs {
  private static final Map<ColumnType, DataType> TYPES =
      Map.of(
          ColumnType.TEXT, StringCell.TYPE,
          ColumnType.INT, IntCell.TYPE,
          ColumnType.LONG, LongCell.TYPE,
          ColumnType.REAL, DoubleCell.TYPE,
          ColumnType.FLAG, BooleanCell.TYPE);

  private final List<InPort> ports;
  private final Map<String, DataTableSpec> specs = new HashMap<>();

  /** KNIME's arrays hold null for a port that is not connected. */
  public InputSpecs(List<InPort> ports, DataTableSpec[] byPort) {
    this.ports = ports;
    for (int index = 0; index < byPort.length; index++) {
      if (byPort[index] != null) {
        specs.put(ports.get(index).name(), byPort[index]);
      }
    }
  }

  public static InputSpecs of(List<InPort> ports, BufferedDataTable[] tables) {
    DataTableSpec[] specs = new DataTableSpec[tables.length];
    for (int index = 0; index < tables.length; index++) {
      if (tables[index] != null) {
        specs[index] = tables[index].getDataTableSpec();
      }
    }
    return new InputSpecs(ports, specs);
  }

  public Map<InPort, Schema> schemas() {
    Map<InPort, Schema> schemas = new HashMap<>();
    for (InPort port : ports) {
      if (specs.containsKey(port.name())) {
        schemas.put(port, schemaAt(port));
      }
    }
    return schemas;
  }

  public Map<InPort, Table> read(BufferedDataTable[] tables) {
    Map<InPort, Table> read = new HashMap<>();
    for (int index = 0; index < tables.length; index++) {
      if (tables[index] != null) {
        InPort port = ports.get(index);
        read.put(port, new InputTable(schemaAt(port), tables[index]));
      }
    }
    return read;
  }

  public int columnCount(InPort port) {
    return specAt(port.name()).getNumColumns();
  }

  public DataTableSpec specOf(Schema output) {
    return new DataTableSpec(
        output.columns().stream().map(this::specOf).toArray(DataColumnSpec[]::new));
  }

  private DataColumnSpec specOf(Column column) {
    Column.Origin origin = column.origin();
    if (origin == null) {
      DataType type = TYPES.getOrDefault(column.type(), StringCell.TYPE);
      return new DataColumnSpecCreator(column.name(), type).createSpec();
    }
    DataColumnSpecCreator copy =
        new DataColumnSpecCreator(specAt(origin.port()).getColumnSpec(origin.index()));
    copy.setName(column.name());
    return copy.createSpec();
  }

  private Schema schemaAt(InPort port) {
    return schemaOf(port, specAt(port.name()));
  }

  public static Schema schemaOf(InPort port, DataTableSpec spec) {
    List<Column> columns = new ArrayList<>();
    for (int index = 0; index < spec.getNumColumns(); index++) {
      DataColumnSpec column = spec.getColumnSpec(index);
      Column.Origin origin = new Column.Origin(port.name(), index);
      columns.add(new Column(column.getName(), typeOf(column.getType()), origin));
    }
    return new Schema(columns);
  }

  private DataTableSpec specAt(String port) {
    return Objects.requireNonNull(specs.get(port), port);
  }

  private static ColumnType typeOf(DataType type) {
    return TYPES.entrySet().stream()
        .filter(entry -> entry.getValue().equals(type))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(ColumnType.OTHER);
  }
}
