package org.gibbsblocks.test.benchmark;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.mcmc.IsingSampler;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.core.ising.mcmc.SamplingOptions;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;

/** Our side of the Ising benchmarks. Models are in Potts form, as the peers take them. */
final class IsingWork {
  static final double COUPLING = 0.6;
  static final int CHAIN_SIDE = 256;
  static final int GIBBS_SWEEPS = 5000;
  static final int CLUSTER_SWEEPS = 1000;

  private IsingWork() {}

  /** A field on the first state, and a shift of all states that keeps GiRaF from overflowing. */
  static double[] potentials(int states) {
    return IntStream.range(0, states).mapToDouble(state -> state == 0 ? -1.2 : -1.5).toArray();
  }

  static IntToDoubleFunction logZ(int rows, int columns, int states) {
    return threads -> logZ(potts(rows, columns, potentials(states)), threads);
  }

  /** Log Z with fields, and with couplings of one size whose signs are random. */
  static IntToDoubleFunction spinGlass(int rows, int columns, double size) {
    Graph graph = Lattice.of(new Shape(rows, columns, 4, Boundary.FREE)).graph();
    Random random = new Random(1);
    IsingModel model =
        new IsingModel(
            Spins.PLUS_MINUS,
            graph,
            random.doubles(graph.sites(), -1, 1).toArray(),
            random.doubles(graph.edges(), -1, 1).map(sign -> Math.copySign(size, sign)).toArray());
    return threads -> logZ(model, threads);
  }

  /** The whole node, with its files and view. Answers with Log Z at the estimate. */
  static IntToDoubleFunction endiveFit(Path folder) {
    String data = "--data=" + Available.reference("ising/endive.csv");
    return threads ->
        Command.ok(
                folder, "ising-likelihood", data, "--value-column=disease", "--threads=" + threads)
            .figure("Log Z");
  }

  /** Answers with the sum of the log-likelihoods. */
  static IntToDoubleFunction thousandFits(Path folder) {
    Command drawn =
        Command.ok(
            folder.resolve("drawn"),
            "ising-sampler",
            "--rows=10",
            "--columns=10",
            "--field=0.1",
            "--coupling=0.2",
            "--samples=1000");
    String[] fit = {
      "ising-likelihood", "--data=" + drawn.file("samples"), "--group-columns=Sample", ""
    };
    return threads -> {
      fit[fit.length - 1] = "--threads=" + threads;
      return Arrays.stream(Command.ok(folder, fit).numbers("summary", "Log-likelihood")).sum();
    };
  }

  static IntToDoubleFunction exactSample(int side) {
    IsingModel model = potts(side, side, potentials(2));
    return threads -> likePairs(model, SamplingOptions.of(SamplingMethod.EXACT, 1), threads);
  }

  static IntToDoubleFunction gibbs() {
    return chain(SamplingMethod.GIBBS, GIBBS_SWEEPS);
  }

  static IntToDoubleFunction swendsenWang() {
    return chain(SamplingMethod.SWENDSEN_WANG, CLUSTER_SWEEPS);
  }

  /** The time until the sampler of a square with a named burn-in is ready. */
  static double planningSeconds(SamplingMethod method, int side, double coupling, int burnIn) {
    Graph graph = Lattice.of(new Shape(side, side, 4, Boundary.FREE)).graph();
    double[] couplings = new double[graph.edges()];
    Arrays.fill(couplings, coupling);
    IsingModel model =
        new IsingModel(Spins.PLUS_MINUS, graph, new double[graph.sites()], couplings);
    SamplingOptions options =
        new SamplingOptions(method, OptionalLong.of(burnIn), OptionalLong.empty(), 1, true);
    long start = System.nanoTime();
    on(1, run -> IsingSampler.of(model, options, run));
    return (System.nanoTime() - start) / 1e9;
  }

  /** The log probability that every answer is yes, with the fields and couplings of peers.R. */
  static IntToDoubleFunction items(int count) {
    Graph pairs = Graph.complete(count);
    double[] fields = new double[count];
    double[] couplings = new double[pairs.edges()];
    Arrays.setAll(fields, item -> 0.3 * Math.cos(item + 1));
    Arrays.setAll(
        couplings, edge -> 0.1 * Math.sin((pairs.source(edge) + 1.0) * (pairs.target(edge) + 1)));
    IsingModel model = new IsingModel(Spins.PLUS_MINUS, pairs, fields, couplings);
    int[] allYes = new int[count];
    Arrays.fill(allYes, 1);
    return threads -> model.logWeight(allYes) - logZ(model, threads);
  }

  private static IntToDoubleFunction chain(SamplingMethod method, int sweeps) {
    IsingModel model = potts(CHAIN_SIDE, CHAIN_SIDE, new double[2]);
    SamplingOptions options =
        new SamplingOptions(method, OptionalLong.of(sweeps), OptionalLong.of(1), 1);
    return threads -> likePairs(model, options, threads);
  }

  /** The share of neighbours that are alike in one sample. */
  private static double likePairs(IsingModel model, SamplingOptions options, int threads) {
    int[][] drawn = new int[1][];
    on(
        threads,
        run -> IsingSampler.of(model, options, run).draw(1, 1, states -> drawn[0] = states, run));
    Graph graph = model.graph();
    return IntStream.range(0, graph.edges())
        .map(edge -> drawn[0][graph.source(edge)] == drawn[0][graph.target(edge)] ? 1 : 0)
        .average()
        .orElseThrow();
  }

  private static double logZ(IsingModel model, int threads) {
    return on(threads, run -> Inference.of(model.graph(), model.spins()).logZ(model).get(run));
  }

  private static IsingModel potts(int rows, int columns, double[] potentials) {
    Graph graph = Lattice.of(new Shape(rows, columns, 4, Boundary.FREE)).graph();
    double[] fields = new double[graph.sites() * potentials.length];
    double[] couplings = new double[graph.edges()];
    Arrays.setAll(fields, index -> potentials[index % potentials.length]);
    Arrays.fill(couplings, COUPLING);
    return new IsingModel(Spins.potts(potentials.length), graph, fields, couplings);
  }

  private static <T> T on(int threads, Function<Run, T> work) {
    return Run.with(threads, Monitor.SILENT, work);
  }
}
