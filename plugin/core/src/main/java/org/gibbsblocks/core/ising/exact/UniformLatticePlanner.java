package org.gibbsblocks.core.ising.exact;

import java.util.Locale;
import java.util.stream.Stream;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.fermion.FreeFermions;
import org.gibbsblocks.core.ising.exact.frontier.FrontElimination;
import org.gibbsblocks.core.ising.exact.frontier.TaylorWeights;
import org.gibbsblocks.core.ising.exact.frontier.Tiling;
import org.gibbsblocks.core.ising.exact.order.Scopes;
import org.gibbsblocks.core.ising.exact.strip.StripIteration;
import org.gibbsblocks.core.ising.exact.strip.StripSquaring;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.UniformLattice;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/** Plans log Z of a uniform lattice of any size, laying out no more than a short piece of it. */
final class UniformLatticePlanner {
  /** How long a strip is given to settle where nothing else could finish. */
  private static final double PATIENCE_SECONDS = 60;

  private static final int FEWEST_PATIENT_PERIODS = 100;

  /** What planning and the back ends hold for each site of a lattice that is laid out. */
  private static final double SITE_BYTES = 100;

  private static final int MOST_SITES = 1 << 27;

  private final UniformLattice lattice;
  private final Shape shape;
  private final boolean alongRows;
  private final long width;
  private final long length;

  UniformLatticePlanner(UniformLattice lattice) {
    this.lattice = lattice;
    shape = lattice.shape();
    alongRows = shape.columns() >= shape.rows();
    width = Math.min(shape.rows(), shape.columns());
    length = Math.max(shape.rows(), shape.columns());
  }

  Computation<Double> logZ() {
    Stream<Computation<Double>> solved =
        FreeFermions.offer(lattice).map(c -> c.map(Moments::logZ)).stream();
    return Computation.cheapest(Stream.concat(solved, Stream.of(summed()))).finite(logZ -> logZ);
  }

  private Computation<Double> summed() {
    if (shape.directions().stream().allMatch(direction -> lattice.coupling(direction) == 0)) {
      return eliminated(laidOut(1, 1)).map(logZ -> shape.sites() * logZ);
    }
    if (width > Scopes.widest(lattice.spins().states())) {
      return Computation.unbounded(Computation.subject(lattice.spins(), width));
    }
    if (length < StripIteration.FEWEST_LINES) {
      return eliminated(laidOut(width, length));
    }
    // A piece must be no shorter than wide, or it would be swept the other way.
    IsingModel piece = laidOut(width, Math.max(StripIteration.SHORTEST, 4 * width) + length % 2);
    StripSquaring squaring = new StripSquaring(lattice);
    Computation<Double> sure =
        Computation.cheapest(
            Stream.of(
                inFull(piece),
                new Computation<>(
                    StripIteration.METHOD, subject(), squaring.cost(), squaring::logZ)));
    long lines = StripIteration.SHORTEST + length % 2;
    IsingModel shortest = laidOut(width, lines);
    return StripIteration.of(
            shortest.graph(),
            lattice.spins().states(),
            shortest.graph().placement().orElseThrow(),
            alongRows)
        .filter(strip -> strip.front().isInRange(shortest, Tiling.USUAL_STEPS))
        .map(strip -> iterated(strip, shortest, strip.periods() + (length - lines) / 2, sure))
        .filter(offer -> offer.cost().compareTo(sure.cost()) < 0)
        .orElse(sure);
  }

  /** Most strips settle within a few dozen lines, so this is tried first. */
  private Computation<Double> iterated(
      StripIteration strip, IsingModel piece, long periods, Computation<Double> sure) {
    Cost pass = new FrontElimination(strip.front()).logZCost();
    double each = pass.seconds() * strip.period() / strip.front().steps();
    double instead =
        sure.cost().isWithin(Cost.LONGEST_SECONDS)
            ? sure.cost().seconds()
            : Double.POSITIVE_INFINITY;
    boolean canFinish = periods * each <= Math.min(2 * instead, Cost.LONGEST_SECONDS);
    long patience =
        canFinish
            ? periods
            : (long)
                Math.max(FEWEST_PATIENT_PERIODS, Math.min(PATIENCE_SECONDS, instead / 4) / each);
    return new Computation<>(
        StripIteration.METHOD,
        Computation.subject(lattice.spins(), strip.front().width()),
        new Cost(1.5 * pass.bytes(), each * Math.min(periods, FEWEST_PATIENT_PERIODS)),
        run ->
            strip
                .moments(TaylorWeights.of(piece), periods, patience, run)
                .map(Moments::logZ)
                .orElseGet(() -> afterAll(sure, 2 * patience, run)));
  }

  private double afterAll(Computation<Double> sure, long lines, Run run) {
    String remedy = "Use a shorter or narrower strip, or weaker couplings.";
    if (!sure.cost().isWithin(Cost.LONGEST_SECONDS)) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "The strip's sites stay correlated over more than %,d rows or columns, and it is too long to sum to its end. %s",
              lines,
              remedy));
    }
    return sure.get(run, remedy);
  }

  /** Costs as a piece does, and lays out the whole only when it is computed. */
  private Computation<Double> inFull(IsingModel piece) {
    Computation<Double> part = eliminated(piece);
    double layout =
        Lattice.bytes(shape.sites(), shape.neighbours())
            + IsingModel.bytes(lattice.spins(), shape.sites(), shape.edges())
            + SITE_BYTES * shape.sites();
    double seconds = part.cost().seconds() * shape.sites() / piece.graph().sites();
    Cost cost =
        shape.sites() > MOST_SITES
            ? Cost.UNBOUNDED
            : new Cost(layout + part.cost().bytes(), seconds);
    return new Computation<>(
        part.method(),
        subject(),
        cost,
        run -> eliminated(laidOut(width, length)).unclaimed(run).value());
  }

  private String subject() {
    return Computation.subject(lattice.spins(), width);
  }

  private IsingModel laidOut(long across, long along) {
    return lattice.on(
        Lattice.of(
            new Shape(
                alongRows ? across : along,
                alongRows ? along : across,
                shape.neighbours(),
                shape.boundary())));
  }

  private static Computation<Double> eliminated(IsingModel model) {
    return new ExactPlanner(model.graph(), model.spins()).logZ(model);
  }
}
