package org.gibbsblocks.tables.ising.sites;

import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Subject;

/** Sites with coordinates. The one in row 3 and column 4 is named r3c4. */
public record LatticeSites(Lattice lattice, LatticeAxis rows, LatticeAxis columns, MapAxes axes)
    implements Sites {
  /** The most cells, holes included, that a lattice may have once it is laid out. */
  public static final int MOST_CELLS = 1_000_000_000;

  private static final String NUMBER = "(-?\\d++(?:\\.\\d++)?+(?:E-?\\d++)?+)";
  private static final Pattern SITE = Pattern.compile("[rR]" + NUMBER + "[cC]" + NUMBER);
  private static final Pattern GRID_COLUMN = Pattern.compile("Column " + NUMBER);

  /** The coordinates of a site. */
  public record Place(double row, double column) {}

  /** The coordinates in a site's name, where it is such a name. */
  public static Optional<Place> placeOf(String name) {
    Matcher match = SITE.matcher(name);
    return match.matches()
        ? Optional.of(
            new Place(Double.parseDouble(match.group(1)), Double.parseDouble(match.group(2))))
        : Optional.empty();
  }

  /** The coordinate in a name that {@link #gridColumnName} gave. */
  public static Optional<Double> gridColumnOf(String name) {
    Matcher match = GRID_COLUMN.matcher(name);
    return match.matches() ? Optional.of(Double.valueOf(match.group(1))) : Optional.empty();
  }

  /** The whole rectangle, or a refusal with this remedy where it is too large. */
  public static LatticeSites whole(
      LatticeAxis rows, LatticeAxis columns, SiteSpec spec, Run run, String remedy) {
    Shape shape = spec.shape(rows, columns);
    String work =
        String.format(Locale.ROOT, "A lattice of %,d x %,d sites", rows.size(), columns.size());
    run.claim(Lattice.bytes(shape.sites(), shape.neighbours()), work, remedy);
    if (shape.edges() > MOST_CELLS) {
      throw new Refusal(work + " is too large to lay out. " + remedy);
    }
    return new LatticeSites(Lattice.of(shape), rows, columns, MapAxes.PLAIN);
  }

  /** What the grid layout calls a column of the lattice. */
  public String gridColumnName(int column) {
    return "Column " + columns.label(column);
  }

  /** A map with this value at each site. */
  public HeatmapBuilder map(Heatmap.Colours colours, IntToDoubleFunction value) {
    HeatmapBuilder map =
        new HeatmapBuilder(
            HeatmapBuilder.Axis.of(axes.row(), lattice.rows(), line -> rows.label(fromTop(line)))
                .of(Subject.COORDINATE),
            HeatmapBuilder.Axis.of(axes.column(), lattice.columns(), columns::label)
                .of(Subject.COORDINATE),
            colours);
    for (int site = 0; site < count(); site++) {
      map.add(fromTop(lattice.row(site)), lattice.column(site), value.applyAsDouble(site));
    }
    return map;
  }

  /** Draws a ring around a site of a {@link #map}. */
  public void mark(HeatmapBuilder map, int site) {
    map.mark(fromTop(lattice.row(site)), lattice.column(site));
  }

  /** Turns a row of the lattice into a line of its map, and back. */
  private int fromTop(int row) {
    return axes.growsUpwards() ? lattice.rows() - 1 - row : row;
  }

  @Override
  public Graph graph() {
    return lattice.graph();
  }

  @Override
  public SiteStructure structure() {
    return SiteStructure.LATTICE;
  }

  @Override
  public String name(int site) {
    return "r" + rows.label(lattice.row(site)) + "c" + columns.label(lattice.column(site));
  }

  @Override
  public int find(String name) {
    return placeOf(name)
        .map(at -> lattice.site((int) rows.indexOf(at.row()), (int) columns.indexOf(at.column())))
        .orElse(-1);
  }

  @Override
  public BitSet ring() {
    return lattice.shape().boundary() == Boundary.FIXED ? lattice.outerRing() : new BitSet();
  }
}
