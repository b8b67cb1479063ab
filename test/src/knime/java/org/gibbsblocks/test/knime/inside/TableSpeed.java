package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.eclipse.core.runtime.Platform;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.execution.Destination;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.node.OutPort;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.workflow.NodeContext;

/**
 * Times writing and reading an edge list (two integers and a double a row) through the adapter,
 * beside a plain KNIME loop over the same rows. Each figure is the best of several passes.
 */
public final class TableSpeed {
  private static final int PASSES = 4;
  private static final InPort IN = InPort.required("edges", "");
  private static final OutPort OUT = new OutPort("edges", "");
  private static final Schema SCHEMA =
      Schema.of(Column.integer("Source"), Column.integer("Target"), Column.real("Weight"));

  private final ExecutionContext context;
  private final int rows;

  private TableSpeed(ExecutionContext context, int rows) {
    this.context = context;
    this.rows = rows;
  }

  /** Takes numbers of rows. */
  public static void main(String[] args) throws Exception {
    try (Flow flow = Flow.create()) {
      Step step = flow.add("sbm-sampler");
      NodeContext.pushContext(step.node());
      ExecutionContext context = step.node().createExecutionContext();
      step.node().getNode().openFileStoreHandler(context);
      for (String rows : args) {
        new TableSpeed(context, Integer.parseInt(rows)).measure();
      }
      NodeContext.removeLastContext();
    }
  }

  private void measure() throws Exception {
    compare("writing", () -> discard(knimeWrites()), () -> discard(adapterWrites()));
    BufferedDataTable table = adapterWrites();
    compare("reading numbers", () -> knimeReads(table), () -> adapterReads(table));
    discard(table);
  }

  private void compare(String work, Callable<Double> knime, Callable<Double> adapter)
      throws Exception {
    double plain = Double.POSITIVE_INFINITY;
    double ours = Double.POSITIVE_INFINITY;
    for (int pass = 0; pass < PASSES; pass++) {
      long start = System.nanoTime();
      double expected = knime.call();
      long between = System.nanoTime();
      double actual = adapter.call();
      ours = Math.min(ours, (System.nanoTime() - between) / (double) rows);
      plain = Math.min(plain, (between - start) / (double) rows);
      assertThat(actual).isEqualTo(expected);
    }
    System.out.printf(
        Locale.ROOT,
        "> %s, %,d rows: KNIME %.0f ns a row, ours %.0f ns, ratio %.2f%n",
        work,
        rows,
        plain,
        ours,
        ours / plain);
  }

  private double discard(BufferedDataTable table) {
    double size = table.size();
    context.clearTable(table);
    return size;
  }

  private BufferedDataTable knimeWrites() {
    DataType[] types = {IntCell.TYPE, IntCell.TYPE, DoubleCell.TYPE};
    BufferedDataContainer container =
        context.createDataContainer(
            new DataTableSpec(SCHEMA.names().toArray(String[]::new), types));
    for (int row = 0; row < rows; row++) {
      container.addRowToTable(
          new DefaultRow(
              RowKey.createRowKey((long) row),
              new IntCell(row / 10),
              new IntCell(row % 9973),
              new DoubleCell(row / 7.0)));
    }
    container.close();
    return container.getTable();
  }

  private BufferedDataTable adapterWrites() throws Exception {
    Object specs = call("InputSpecs", null, "of", List.of(), new BufferedDataTable[0]);
    Constructor<?> constructor = adapterClass("OutputTables").getDeclaredConstructors()[0];
    constructor.setAccessible(true);
    Destination outputs = (Destination) constructor.newInstance(List.of(OUT), specs, context);
    TableWriter out = new TableWriter(SCHEMA, outputs.open(OUT, SCHEMA));
    for (int row = 0; row < rows; row++) {
      out.whole(row / 10).whole(row % 9973).real(row / 7.0).endRow();
    }
    return ((BufferedDataTable[]) call("OutputTables", outputs, "close"))[0];
  }

  private static double knimeReads(BufferedDataTable table) {
    double sum = 0;
    try (CloseableRowIterator rows = table.iterator()) {
      while (rows.hasNext()) {
        DataRow row = rows.next();
        for (int column = 0; column < 3; column++) {
          sum += ((DoubleValue) row.getCell(column)).getDoubleValue();
        }
      }
    }
    return sum;
  }

  private static double adapterReads(BufferedDataTable table) throws Exception {
    Object tables = new BufferedDataTable[] {table};
    Object specs = call("InputSpecs", null, "of", List.of(IN), tables);
    Table read = (Table) ((Map<?, ?>) call("InputSpecs", specs, "read", tables)).get(IN);
    Header header = new Header(IN, read.schema());
    Field[] fields = header.fields().toArray(Field[]::new);
    double[] sum = {0};
    new Input(header, read)
        .forEach(
            Run.serial(),
            row -> {
              for (Field field : fields) {
                sum[0] += field.number(row);
              }
            });
    return sum[0];
  }

  // The adapter's classes are private to its bundle.
  private static Object call(String type, Object target, String name, Object... arguments)
      throws Exception {
    for (Method method : adapterClass(type).getDeclaredMethods()) {
      if (method.getName().equals(name)) {
        method.setAccessible(true);
        return method.invoke(target, arguments);
      }
    }
    throw new NoSuchMethodException(name);
  }

  private static Class<?> adapterClass(String name) throws ClassNotFoundException {
    return Platform.getBundle("org.gibbsblocks.knime")
        .loadClass("org.gibbsblocks.knime.table." + name);
  }
}
