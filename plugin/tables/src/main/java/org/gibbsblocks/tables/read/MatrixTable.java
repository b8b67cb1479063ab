package org.gibbsblocks.tables.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.read.ColumnRoles.Pair;

/** An adjacency or incidence matrix as an edge table. A row or column of zeros is still a node. */
final class MatrixTable implements EdgeTable {
  /** Up to this share of the cells, zeros are weights like others, and gaps are unobserved. */
  private static final double FEW = 0.1;

  private static final double ROUNDING = 1e-9;
  private static final int NARROW = 5;
  private static final int MOST_NARROW_ROWS = 10_000;
  private static final int EMPTY_ROWS = 8;

  /** The cells that hold the pairs. */
  private enum Part {
    ALL,
    OFF_DIAGONAL,
    UPPER,
    LOWER;

    boolean has(int row, int column) {
      return switch (this) {
        case ALL -> true;
        case OFF_DIAGONAL -> row != column;
        case UPPER -> row < column;
        case LOWER -> row > column;
      };
    }
  }

  private final Header header;
  private final WideMatrix matrix;
  private final NetworkKind kind;
  private final Part part;
  private final boolean symmetric;
  private final boolean listsZeros;
  private final boolean gapsAreZeros;
  private final long lineBound;

  private MatrixTable(Header header, WideMatrix matrix, Optional<NetworkKind> stated) {
    this.header = header;
    this.matrix = matrix;
    boolean oneMode = matrix.isSquare() && !stated.equals(Optional.of(NetworkKind.BIPARTITE));
    boolean mayFold = oneMode && !stated.equals(Optional.of(NetworkKind.DIRECTED));
    symmetric = mayFold && isSymmetric();
    if (mayFold && isEmpty(Part.UPPER)) {
      part = Part.LOWER;
    } else if (mayFold && (symmetric || isEmpty(Part.LOWER))) {
      part = Part.UPPER;
    } else {
      part = oneMode ? Part.OFF_DIAGONAL : Part.ALL;
    }
    kind = stated.orElseGet(this::impliedKind);
    long rows = matrix.rowNames().size();
    long cells = oneMode ? rows * (rows - 1) : rows * matrix.columnNames().size();
    cells /= part == Part.UPPER || part == Part.LOWER ? 2 : 1;
    long listed = count(part, value -> true);
    long gaps = count(part, Double::isNaN);
    // A sheet that is blank where nothing was seen, or a pivoted list of edges.
    gapsAreZeros =
        gaps > 0
            && listed == cells
            && (gaps > FEW * cells || count(part, value -> value == 1) + gaps == cells);
    listsZeros = cells - listed <= FEW * cells;
    lineBound = (listsZeros ? cells : listed) + rows;
  }

  /** Unless the user says that it is a matrix, a table that may as well list pairs is refused. */
  static MatrixTable open(
      Input input, ColumnRoles roles, EdgeFormat format, Optional<NetworkKind> stated, Run run) {
    WideMatrix matrix =
        format.matrix() ? WideMatrix.read(input, roles, run) : guess(input, roles, format, run);
    matrix.assignRoles(roles);
    return new MatrixTable(input.header(), matrix, stated);
  }

  private static WideMatrix guess(Input input, ColumnRoles roles, EdgeFormat format, Run run) {
    if (roles.unused().size() <= NARROW && input.rowBound() > MOST_NARROW_ROWS) {
      throw format.ends().notFound(roles, ifMatrix(format));
    }
    WideMatrix matrix;
    try {
      matrix = WideMatrix.read(input, roles, run);
    } catch (Refusal refusal) {
      if (roles.unused().size() <= NARROW) {
        throw format.ends().notFound(roles, " Nor is it a matrix. " + refusal.getMessage());
      }
      throw input
          .header()
          .lacks(
              String.format(
                  "it has no Source and Target columns, so it was read as a matrix. %s If a column is"
                      + " no part of the matrix, %s. If the table lists pairs, choose their ends with"
                      + " the settings %s and %s.",
                  refusal.getMessage(),
                  format.remedies().toIgnore(),
                  format.ends().source().key(),
                  format.ends().target().key()));
    }
    int rows = matrix.rowNames().size();
    int columns = matrix.columnNames().size();
    boolean narrow = columns <= NARROW || rows >= NARROW * columns || !matrix.hasRowNames();
    long ends = IntStream.range(0, columns).filter(at -> couldNumberNodes(matrix, at)).count();
    if (!matrix.isSquare() && (columns < 3 || (narrow && ends >= 2))) {
      throw format.ends().notFound(roles, ifMatrix(format));
    }
    return matrix;
  }

  private static boolean couldNumberNodes(WideMatrix matrix, int column) {
    double[] values = new double[matrix.rowNames().size()];
    Arrays.setAll(values, row -> matrix.value(row, column));
    return Arrays.stream(values).allMatch(Numbers::isWhole)
        && Arrays.stream(values).anyMatch(value -> value > 1)
        && Arrays.stream(values).filter(value -> value == 0).count() <= values.length / 3;
  }

  /** Refuses a matrix two of whose nodes were taken, or chosen, for the ends of edges. */
  static void refuseAsPairs(Input input, Pair ends, EdgeFormat format, Run run) {
    List<Field> fields = input.header().fields();
    if (fields.size() < 3 || input.rowBound() > fields.size() + EMPTY_ROWS) {
      return;
    }
    List<String> firsts = new ArrayList<>();
    List<String> ids = new ArrayList<>();
    boolean[] numeric = {true};
    input.forEach(
        run.quiet(),
        row -> {
          firsts.add(fields.get(0).keyOrEmpty(row));
          ids.add(row.id());
          numeric[0] &= WideMatrix.hasOnlyValues(fields, row);
        });
    List<String> names = MatrixLabels.keysOf(fields);
    boolean labelled =
        MatrixLabels.match(firsts, names.subList(1, names.size())).isPresent()
            || MatrixLabels.match(ids, names).isPresent();
    int size = firsts.size();
    boolean square =
        (size > 3 || (size == 3 && MatrixLabels.areUnnamed(fields)))
            && (size == fields.size() || size == fields.size() - 1);
    boolean plainlyPairs =
        List.of("source", "from").contains(Names.fold(ends.first().name()))
            && List.of("target", "to").contains(Names.fold(ends.second().name()));
    if (numeric[0] && (labelled || (square && !plainlyPairs))) {
      throw input
          .header()
          .refusal(
              "it has a column for each row, like an adjacency matrix. If it lists pairs, call"
                  + " their columns Source and Target."
                  + ifMatrix(format));
    }
  }

  private static String ifMatrix(EdgeFormat format) {
    return " If it is a matrix, " + format.remedies().toReadMatrix() + ".";
  }

  private NetworkKind impliedKind() {
    if (matrix.isSquare()) {
      return part == Part.OFF_DIAGONAL ? NetworkKind.DIRECTED : NetworkKind.UNDIRECTED;
    }
    List<String> rows = matrix.rowNames();
    List<String> columns = matrix.columnNames();
    Set<String> inColumns = Set.copyOf(columns);
    Optional<String> shared = rows.stream().filter(inColumns::contains).findFirst();
    // An adjacency matrix that lost a row or a column is numbered too, but has an empty diagonal.
    boolean numberedSides =
        MatrixLabels.count(rows)
            && MatrixLabels.count(columns)
            && (Math.abs(rows.size() - columns.size()) > 1
                || IntStream.range(0, Math.min(rows.size(), columns.size()))
                    .anyMatch(at -> Math.abs(matrix.value(at, at)) > 0));
    if (shared.isEmpty() || numberedSides) {
      return NetworkKind.BIPARTITE;
    }
    throw header.refusal(
        String.format(
            "the matrix's rows and columns share some names, such as %s, but not all. Correct the"
                + " names; or set network to bipartite if they are different nodes, and to"
                + " directed or undirected if a name is one node.",
            Names.quote(shared.get())));
  }

  private boolean isEmpty(Part triangle) {
    return count(triangle, value -> !Double.isNaN(value)) == 0;
  }

  /** But for rounding, and for cells that are missing. */
  private boolean isSymmetric() {
    boolean[] differs = {false};
    matrix.forEachNonZero(
        (row, column, value) ->
            differs[0] |= Math.abs(value - mirror(row, column)) > ROUNDING * Math.abs(value));
    return !differs[0];
  }

  private double mirror(int first, int second) {
    return matrix.value(second, first);
  }

  private long count(Part cells, DoublePredicate test) {
    long[] count = {0};
    matrix.forEachNonZero(
        (row, column, value) -> count[0] += cells.has(row, column) && test.test(value) ? 1 : 0);
    return count[0];
  }

  @Override
  public long lineBound() {
    return lineBound;
  }

  @Override
  public void readInto(EdgeList list, Consumer<String> warnings, Run run) {
    int[] sources = matrix.rowNames().stream().mapToInt(name -> list.declare(name, 0)).toArray();
    int[] targets = matrix.columnNames().stream().mapToInt(name -> list.declare(name, 1)).toArray();
    for (int row = 0; row < sources.length; row++) {
      run.checkCancelled();
      for (int column = 0; column < targets.length; column++) {
        double value = matrix.value(row, column);
        if (!part.has(row, column)) {
          if (row == column && Math.abs(value) > 0 && Double.isFinite(value)) {
            list.add(sources[row], targets[column], value, matrix.rowNumber(row));
          }
          continue;
        }
        value = symmetric && Double.isNaN(value) ? mirror(row, column) : value;
        if (Double.isNaN(value) ? !gapsAreZeros : value != 0 || listsZeros) {
          PairTable.checked(value, matrix.column(column), matrix.rowNumber(row));
          list.add(sources[row], targets[column], value, matrix.rowNumber(row));
        }
      }
    }
    list.endEdges();
    NoDataCodes.checkWeights(list, this, header);
    if (gapsAreZeros) {
      warnings.accept(
          "The matrix has no zeros, so its empty cells were read as pairs without an edge.");
    }
  }

  @Override
  public Optional<NetworkKind> kind() {
    return Optional.of(kind);
  }

  @Override
  public boolean hasWeights() {
    return true;
  }

  @Override
  public Refusal refusal(long row, String problem) {
    return header.refusal(row, problem);
  }
}
