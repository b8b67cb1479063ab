package org.gibbsblocks.test.benchmark;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Conditioning;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.numerics.RandomStreams;

/** Random lattice models that elimination can still sum, of the kinds that try a cut front. */
final class SeededLattices {
  enum Kind {
    WARM,
    CRITICAL,
    ORDERED,
    /** Ordered, with bands or a frame whose fields pull against the rest about equally. */
    RIVAL_DOMAINS,
    FRUSTRATED,
    /** With holes, and given a few observed values. */
    SPARSE_DATA
  }

  private final Random random;
  private final Kind kind;
  private final Spins spins;
  private final Lattice lattice;

  private SeededLattices(Kind kind, int seed, int widest) {
    this.kind = kind;
    random = new Random(RandomStreams.of(seed, kind.name().hashCode()).nextLong());
    spins = random.nextInt(4) > 0 ? Spins.PLUS_MINUS : Spins.potts(3 + random.nextInt(2));
    int neighbours = random.nextInt(5) == 0 ? 8 : 4;
    int most = (int) (widest * Math.log(2) / Math.log(spins.states())) - neighbours / 8;
    int width = most - random.nextInt(most / 4 + 1);
    boolean wraps = random.nextInt(8) == 0 && neighbours == 4;
    Shape shape =
        new Shape(
            width + random.nextInt(2 * width),
            width,
            neighbours,
            wraps ? Boundary.CYLINDER : Boundary.FREE);
    double holes = kind == Kind.SPARSE_DATA ? 0.15 * random.nextDouble() : 0;
    lattice =
        Lattice.of(
            shape,
            IntStream.range(0, (int) shape.sites())
                .filter(cell -> random.nextDouble() >= holes)
                .toArray());
  }

  /** {@code widest} is the most width with two states. */
  static IsingModel model(Kind kind, int seed, int widest) {
    return new SeededLattices(kind, seed, widest).model();
  }

  private IsingModel model() {
    Graph graph = lattice.graph();
    double critical =
        Math.log(1 + Math.sqrt(spins.states()))
            / spins.pairPotential().agreementGain()
            * (lattice.shape().neighbours() == 8 ? 0.43 : 1);
    double coupling =
        critical
            * switch (kind) {
              case WARM -> between(-0.8, 0.8);
              case CRITICAL -> between(0.8, 1.15);
              case ORDERED, RIVAL_DOMAINS -> between(1.15, 4);
              case FRUSTRATED -> between(1, 4);
              case SPARSE_DATA -> between(0.4, 2.5);
            };
    double spread = random.nextInt(3) == 0 ? 0.3 : 0;
    double[] couplings = new double[graph.edges()];
    Arrays.setAll(couplings, edge -> coupling * (1 + spread * random.nextGaussian()));
    if (kind == Kind.FRUSTRATED) {
      double opposed = between(0.1, 0.6);
      Arrays.setAll(
          couplings, edge -> random.nextDouble() < opposed ? -couplings[edge] : couplings[edge]);
    }
    double noise =
        random.nextInt(6) == 0 ? 0 : Math.exp(between(-4, kind == Kind.RIVAL_DOMAINS ? -1 : 0.7));
    double[] fields = new double[graph.sites() * spins.fieldsPerSite()];
    Arrays.setAll(fields, k -> noise * random.nextGaussian());
    if (kind == Kind.RIVAL_DOMAINS) {
      addRivals(fields);
    }
    IsingModel model = new IsingModel(spins, graph, fields, couplings);
    if (kind != Kind.SPARSE_DATA) {
      return model;
    }
    double observed = between(0.01, 0.25);
    int[] held = new int[graph.sites()];
    Arrays.setAll(
        held,
        site -> random.nextDouble() < observed ? random.nextInt(spins.states()) : IsingModel.FREE);
    return Conditioning.of(graph, held).reduce(model);
  }

  private void addRivals(double[] fields) {
    int rows = lattice.rows();
    int top = rows / 5 + random.nextInt(rows / 5 + 1);
    int bottom = random.nextInt(3) == 0 ? rows : rows - top;
    int side = random.nextBoolean() ? 0 : lattice.columns() / 5;
    double inner = (bottom - top) * (lattice.columns() - 2.0 * side);
    double pull = Math.exp(between(-3, 0));
    double against = pull * between(0.85, 1.2) * (lattice.graph().sites() - inner) / inner;
    for (int site = 0; site < lattice.graph().sites(); site++) {
      int row = lattice.row(site);
      int column = lattice.column(site);
      int state =
          row >= top && row < bottom && column >= side && column < lattice.columns() - side ? 0 : 1;
      fields[spins.fieldIndex(site, state)] += spins.value(state) * (state == 0 ? against : pull);
    }
  }

  private double between(double low, double high) {
    return low + (high - low) * random.nextDouble();
  }
}
