package org.gibbsblocks.tables.ising.sitetable;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.ising.sites.LatticeAxis;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.MapAxes;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.node.Job;

/** Places rows by their coordinates, in the smallest rectangle that holds their sample. */
final class LatticePlaces implements RowPlaces {
  /** A larger rectangle, most of it empty, comes from a mistyped coordinate. */
  private static final double MOST_SPARSE_CELLS = 1 << 24;

  private static final int MOST_CELLS_A_SITE = 100;
  private static final int LINES_THAT_SHOW_A_STEP = 4;

  private final SiteRows table;
  private final SiteSpec spec;
  private final Run run;
  private final LatticeAxis rows;
  private final LatticeAxis columns;
  private final MapAxes axes;
  private final Map<Outline, Sites> known = new HashMap<>();

  private record Outline(LatticeAxis rows, LatticeAxis columns, IntBuffer cells) {}

  LatticePlaces(SiteRows table, SiteSpec spec, SharedSteps steps, Job job) {
    this.table = table;
    this.spec = spec;
    run = job.run();
    rows = axis(table.row, table.columns.row().orElseThrow(), steps.row(), job);
    run.checkCancelled();
    columns = axis(table.column, table.columns.column().orElseThrow(), steps.column(), job);
    axes =
        MapAxes.of(
            table.columns.row().orElseThrow().name(), table.columns.column().orElseThrow().name());
  }

  private LatticeAxis axis(double[] coordinates, Field field, double sharedStep, Job job) {
    LatticeAxis own = table.axis(coordinates, field);
    LatticeAxis shared = own.refinedTo(sharedStep);
    if (!shared.equals(own)) {
      requireSameStep(
          shared, coordinates, field, IntStream.range(0, table.size()).toArray(), "group");
      job.warn(
          String.format(
              "All groups together have the step %s in the column %s, so sites that are %s apart"
                  + " are no neighbours.",
              Numbers.format(shared.step()),
              Names.quote(field.name()),
              Numbers.format(own.step())));
    }
    return shared;
  }

  @Override
  public int[] of(int[] sampleRows) {
    LatticeAxis down = extent(rows, table.row, sampleRows);
    LatticeAxis across = extent(columns, table.column, sampleRows);
    double room = Math.max(MOST_SPARSE_CELLS, (double) MOST_CELLS_A_SITE * sampleRows.length);
    if ((double) down.size() * across.size() > Math.min(room, LatticeSites.MOST_CELLS)) {
      throw tooSparse(sampleRows, down, across);
    }
    if (sampleRows.length < table.size()) {
      requireSameStep(down, table.row, table.columns.row().orElseThrow(), sampleRows, "sample");
      requireSameStep(
          across, table.column, table.columns.column().orElseThrow(), sampleRows, "sample");
    }
    int[] cells = new int[sampleRows.length];
    for (int k = 0; k < cells.length; k++) {
      long row = down.nearest(table.row[sampleRows[k]]);
      cells[k] = (int) (row * across.size() + across.nearest(table.column[sampleRows[k]]));
    }
    return cells;
  }

  @Override
  public Sites sites(int[] sampleRows, int[] places) {
    LatticeAxis down = extent(rows, table.row, sampleRows);
    LatticeAxis across = extent(columns, table.column, sampleRows);
    return known.computeIfAbsent(
        new Outline(down, across, IntBuffer.wrap(places)),
        outline -> {
          Shape shape = spec.shape(down, across);
          run.claim(
              Lattice.bytes(places.length, shape.neighbours()),
              "The lattice",
              "Pass fewer sites or samples at a time.");
          return new LatticeSites(Lattice.of(shape, places), down, across, axes);
        });
  }

  @Override
  public long key(int row) {
    // A spare column keeps the end of one row from the start of the next.
    return rows.nearest(table.row[row]) * (columns.size() + 1) + columns.nearest(table.column[row]);
  }

  @Override
  public Stream<long[]> neighbours(long[] keys) {
    return Arrays.stream(keys)
        .boxed()
        .flatMap(
            key ->
                Stream.of(new long[] {key, key + 1}, new long[] {key, key + columns.size() + 1}));
  }

  @Override
  public String describe(int row) {
    return String.format(
        "the site in row %s and column %s",
        Numbers.format(table.row[row]), Numbers.format(table.column[row]));
  }

  /** On a finer axis than its own, a sample would lose every edge of one direction. */
  private void requireSameStep(
      LatticeAxis axis, double[] coordinates, Field field, int[] sampleRows, String part) {
    BitSet used = new BitSet();
    for (int row : sampleRows) {
      used.set((int) axis.nearest(coordinates[row]));
    }
    if (used.cardinality() >= LINES_THAT_SHOW_A_STEP
        && used.stream().noneMatch(line -> used.get(line + 1))) {
      throw field.refusal(
          table.numbers[sampleRows[0]],
          String.format(
              "no two coordinates of this %1$s are %2$s apart, which is the step of all %1$ss"
                  + " together. Number every %1$s's rows and columns with one step.",
              part, Numbers.format(axis.step())));
    }
  }

  private static LatticeAxis extent(LatticeAxis whole, double[] coordinates, int[] sampleRows) {
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (int row : sampleRows) {
      least = Math.min(least, coordinates[row]);
      most = Math.max(most, coordinates[row]);
    }
    long first = whole.nearest(least);
    return new LatticeAxis(whole.coordinate(first), whole.step(), whole.nearest(most) - first + 1);
  }

  private Refusal tooSparse(int[] sampleRows, LatticeAxis down, LatticeAxis across) {
    boolean tall = down.size() > across.size();
    double[] coordinates = tall ? table.row : table.column;
    double[] sorted = Arrays.stream(sampleRows).mapToDouble(i -> coordinates[i]).sorted().toArray();
    double middle = sorted[sorted.length / 2];
    int farthest =
        Arrays.stream(sampleRows)
            .reduce(
                (a, b) ->
                    Math.abs(coordinates[b] - middle) > Math.abs(coordinates[a] - middle) ? b : a)
            .orElseThrow();
    return (tall ? table.columns.row() : table.columns.column())
        .orElseThrow()
        .refusal(
            table.numbers[farthest],
            String.format(
                Locale.ROOT,
                "the coordinate %s spreads %,d sites over a lattice of %,d x %,d. Correct it, or"
                    + " give plots that lie far apart a Sample column.",
                Numbers.format(coordinates[farthest]),
                sampleRows.length,
                down.size(),
                across.size()));
  }
}
