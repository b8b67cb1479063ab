package org.gibbsblocks.test.benchmark;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.compressed.front.MatrixProductState;
import org.gibbsblocks.core.ising.compressed.front.RowAbsorption;
import org.gibbsblocks.core.ising.compressed.front.Truncation;
import org.gibbsblocks.core.ising.compressed.front.TruncationMetric;
import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;
import org.gibbsblocks.core.ising.compressed.grid.GridPlaces;
import org.gibbsblocks.core.ising.inference.Precision;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;

/** The lines of the compressed front, in CPU time of the one thread that computes. */
record CompressedRaces(Path folder) {
  private static final String PYTHON = System.getenv().getOrDefault("PYTHON", "/usr/bin/python3");
  private static final Peer NUMPY =
      new Peer(
          "NumPy",
          List.of(PYTHON, "-c", "import numpy; print(numpy.__version__)"),
          List.of(PYTHON, Available.ROOT.resolve("test/src/test/peers/front.py").toString()));

  private static final double WARM = 0.25;
  private static final double CRITICAL = 0.44;
  private static final double FIELD = 0.4;
  private static final double FAINT_FIELD = 0.02;
  private static final int RANK = 8;

  /** The coupling that the reference data's README gives for the rain-forest trees. */
  private static final double BEI_COUPLING = 0.269122;

  Line bei() {
    String[] fit = {
      "--data=" + Available.reference("ising/bei.csv"), "--covariates=elev", "--covariates=grad"
    };
    Timing ours = quickest(3, () -> last(estimates("auto", fit)));
    Timing simulated = quickest(1, () -> last(estimates("monte-carlo", fit)));
    return Line.faster(
        ours,
        "monte-carlo",
        simulated,
        10,
        answers(ours, simulated, 6),
        Math.abs(ours.answer() - BEI_COUPLING) < 1e-6);
  }

  Line strip() {
    String data = "--data=" + drawn(22, 100);
    Map<String, double[]> found = new HashMap<>();
    Timing ours =
        quickest(3, () -> last(found.compute("auto", (name, old) -> estimates(name, data))));
    Timing exact =
        quickest(1, () -> last(found.compute("exact", (name, old) -> estimates(name, data))));
    boolean agree =
        IntStream.range(0, 2)
            .allMatch(k -> Math.abs(found.get("auto")[k] - found.get("exact")[k]) < 1e-5);
    return Line.faster(ours, "exact", exact, 30, answers(ours, exact, 8), agree);
  }

  Line onePass() {
    IsingModel model = square(64, CRITICAL, FAINT_FIELD);
    return againstNumPy(quickest(30, () -> onePass(model)), 64, CRITICAL, FAINT_FIELD, 5, 0.05);
  }

  Line warmLogZ() {
    IsingModel model = square(300, WARM, FIELD);
    return againstNumPy(quickest(3, () -> logZ(model)), 300, WARM, FIELD, 3, 1e-3);
  }

  Line costOfSize() {
    IsingModel small = square(64, WARM, FIELD);
    IsingModel large = square(512, WARM, FIELD);
    // As many sites on each side, in turn, as a short call can slip between a shared machine's
    // loads.
    double few = Double.POSITIVE_INFINITY;
    double many = Double.POSITIVE_INFINITY;
    for (int round = 0; round < 3; round++) {
      few =
          Math.min(
              few,
              quickest(1, () -> IntStream.range(0, 64).mapToDouble(k -> logZ(small)).sum())
                  .seconds());
      many = Math.min(many, quickest(1, () -> logZ(large)).seconds());
    }
    few *= 1e6 / (512 * 512);
    many *= 1e6 / (512 * 512);
    return new Line(
        Line.digits(many, 3) + " µs",
        "64 x 64: " + Line.digits(few, 3) + " µs",
        Line.times(many / few),
        "at most 1.5 x",
        many / few <= 1.5,
        "",
        true);
  }

  Line largeFit() {
    String data = "--data=" + drawn(512, 512);
    Timing fit = quickest(1, () -> last(estimates("auto", data)));
    return new Line(
        Line.duration(fit.seconds()),
        "",
        "",
        "fits the heap",
        true,
        Line.digits(fit.answer(), 4) + " / " + WARM,
        Math.abs(fit.answer() - WARM) < 0.006);
  }

  private Line againstNumPy(
      Timing ours, int side, double coupling, double field, double target, double tolerance) {
    Optional<String> name = NUMPY.installed();
    if (name.isEmpty()) {
      return Line.alone(ours, NUMPY);
    }
    Timing theirs = NUMPY.time(folder, List.of("" + side, "" + coupling, "" + field, "" + RANK));
    return Line.faster(
        ours,
        name.get(),
        theirs,
        target,
        answers(ours, theirs, 10),
        Math.abs(ours.answer() - theirs.answer()) < tolerance);
  }

  private Path drawn(int rows, int columns) {
    return Command.ok(
            folder.resolve("drawn"),
            "ising-sampler",
            "--rows=" + rows,
            "--columns=" + columns,
            "--field=-0.1",
            "--coupling=" + WARM,
            "--method=coupling-from-the-past")
        .file("samples");
  }

  private double[] estimates(String estimator, String... options) {
    String[] command =
        Stream.concat(
                Stream.of("ising-likelihood", "--threads=1", "--estimator=" + estimator),
                Stream.of(options))
            .toArray(String[]::new);
    return Command.ok(folder, command).numbers("model", "Estimate");
  }

  private static double logZ(IsingModel model) {
    return Precision.AUTO.inference(model.graph(), model.spins()).logZ(model).get(Run.serial());
  }

  private static double onePass(IsingModel model) {
    CellGrid grid =
        CellGrid.of(model.graph(), 2, GridPlaces.of(model.graph().placement().orElseThrow()))
            .orElseThrow();
    CellWeights weights = new CellWeights(grid, model);
    TruncationMetric metric = new TruncationMetric(weights, new double[2 * grid.cells()]);
    RowAbsorption absorption = new RowAbsorption(weights, metric, new Truncation(0, RANK));
    MatrixProductState front = MatrixProductState.empty(grid.columns);
    double logZ = weights.logScale;
    for (int row = 0; row < grid.rows; row++) {
      front = absorption.absorb(front, row, true);
      logZ += front.logGrowth();
    }
    return logZ;
  }

  /** The model of front.py. */
  private static IsingModel square(int side, double coupling, double field) {
    Graph graph = Lattice.of(new Shape(side, side, 4, Boundary.FREE)).graph();
    double[] couplings = new double[graph.edges()];
    Arrays.fill(couplings, coupling);
    double[] fields =
        IntStream.range(0, graph.sites()).mapToDouble(site -> field * Math.sin(site)).toArray();
    return new IsingModel(Spins.PLUS_MINUS, graph, fields, couplings);
  }

  private static Timing quickest(int calls, DoubleSupplier work) {
    Timing best = new Timing(Double.POSITIVE_INFINITY, Double.NaN);
    for (int call = 0; call < calls; call++) {
      long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      double answer = work.getAsDouble();
      double seconds =
          (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
      best = new Timing(Math.min(seconds, best.seconds()), answer);
    }
    return best;
  }

  private static String answers(Timing ours, Timing theirs, int digits) {
    return Line.digits(ours.answer(), digits) + " / " + Line.digits(theirs.answer(), digits);
  }

  private static double last(double[] values) {
    return values[values.length - 1];
  }
}
