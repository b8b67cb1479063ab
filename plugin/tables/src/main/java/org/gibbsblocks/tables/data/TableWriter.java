package org.gibbsblocks.tables.data;

/** Writes rows a cell at a time: {@code out.whole(1).text("a").real(0.5).endRow()}. */
public final class TableWriter {
  private final Cell[] cells;
  private final RowSink sink;
  private int filled;

  public TableWriter(Schema schema, RowSink sink) {
    this.cells = new Cell[schema.size()];
    this.sink = sink;
  }

  public TableWriter cell(Cell cell) {
    cells[filled++] = cell;
    return this;
  }

  public TableWriter missing() {
    return cell(Cells.MISSING);
  }

  /** Text or a key; empty text is missing. */
  public TableWriter text(String value) {
    return value.isEmpty() ? missing() : cell(Cells.text(value));
  }

  public TableWriter whole(long value) {
    return cell(Cells.whole(value));
  }

  public TableWriter flag(boolean value) {
    return cell(Cells.flag(value));
  }

  /** A number that must exist: NaN is a fault of ours, and never reaches a user as a result. */
  public TableWriter real(double value) {
    if (Double.isNaN(value)) {
      throw new IllegalStateException("NaN computed for output column " + (filled + 1));
    }
    return cell(Cells.real(value));
  }

  /** A number for which NaN means that there is none. */
  public TableWriter realOrMissing(double value) {
    return Double.isNaN(value) ? missing() : real(value);
  }

  public void endRow() {
    if (filled != cells.length) {
      throw new IllegalStateException(filled + " cells in a row of " + cells.length + " columns");
    }
    filled = 0;
    sink.add(cells);
  }
}
