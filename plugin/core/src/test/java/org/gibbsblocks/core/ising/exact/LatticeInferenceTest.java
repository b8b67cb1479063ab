package org.gibbsblocks.core.ising.exact;

import static org.gibbsblocks.core.ising.exact.Agreement.assertLogZ;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMarginals;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMoments;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.elimination.EliminationBackEnd;
import org.gibbsblocks.core.ising.exact.frontier.Front;
import org.gibbsblocks.core.ising.exact.frontier.FrontElimination;
import org.gibbsblocks.core.ising.exact.order.EliminationOrder;
import org.gibbsblocks.core.ising.exact.order.StaircaseOrder;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.numerics.LogSpace;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lattices too large to enumerate. */
class LatticeInferenceTest {
  private final Random random = new Random(6);

  /** From well within the range of scaled doubles, over its edge, to far beyond it. */
  @ParameterizedTest
  @ValueSource(doubles = {1, 3, 6, 8, 9, 50})
  void frustratedCouplingsMatchAPlainRecursionInLogs(double size) {
    Lattice lattice = Cases.lattice(12, 16, Boundary.FREE);
    double[] couplings =
        random.doubles(lattice.graph().edges()).map(u -> u < 0.5 ? -size : size).toArray();
    IsingModel model =
        new IsingModel(
            Spins.PLUS_MINUS, lattice.graph(), Cases.values(random, 12 * 16, 10 * size), couplings);
    Inference inference = Inference.of(model.graph(), model.spins());
    double logZ = recursion(lattice, model);
    assertLogZ(logZ, inference.logZ(model).get(Run.serial()));

    int site =
        IntStream.range(0, 12 * 16)
            .boxed()
            .min((a, b) -> Double.compare(Math.abs(model.fields()[a]), Math.abs(model.fields()[b])))
            .orElseThrow();
    double probability = inference.marginals(model).get(Run.serial()).probability(site, 1);
    model.fields()[site] += 1;
    assertEquals(
        recursion(lattice, model) - logZ,
        Math.log(probability * Math.E + (1 - probability) / Math.E),
        1e-9);
  }

  @Test
  void theRangeTestLooksAtCouplingsAlone() {
    Graph graph = Cases.lattice(12, 16, Boundary.FREE).graph();
    Family family = Cases.shared(graph, Spins.PLUS_MINUS);
    FrontElimination sweep = new OrderSearch(graph, Spins.PLUS_MINUS).sweep().orElseThrow();
    assertTrue(sweep.isInRange(family.model(new double[] {1e9, -5})));
    assertFalse(sweep.isInRange(family.model(new double[] {0, 50})));
  }

  @ParameterizedTest
  @CsvSource({"13, 30, 2, 1", "31, 12, 2, 0.85", "15, 17, 2, 0.95"})
  void diamondsAgreeWithColumns(int rows, int columns, int states, double kept) {
    int[] cells =
        IntStream.range(0, rows * columns).filter(cell -> random.nextDouble() < kept).toArray();
    Graph graph = Lattice.of(new Shape(rows, columns, 4, Boundary.FREE), cells).graph();
    IsingModel model = Cases.model(random, graph, Spins.potts(states), 1);
    Front diamonds =
        Front.of(
                new EliminationOrder(
                    graph, StaircaseOrder.order(graph.placement().orElseThrow(), 6)),
                states)
            .orElseThrow();
    assertTrue(diamonds.width() <= Math.min(rows, columns) + (kept < 1 ? 1 : 0));
    Marginals expected = Cases.plain(model).marginals().get(Run.serial());
    Inference inference = Inference.of(graph, model.spins());
    assertLogZ(expected.logZ(), new FrontElimination(diamonds).logZ(model, Run.serial()));
    assertLogZ(expected.logZ(), inference.logZ(model).get(Run.serial()));
    assertMarginals(expected, inference.marginals(model).get(Run.serial()));
  }

  /** The table takes 2 MB, so that the way back must recompute from checkpoints. */
  @Test
  void marginalsAndDrawsFromCheckpointsAgreeWithTheForwardRecursion() {
    Family family = Cases.shared(Cases.lattice(18, 22, Boundary.FREE).graph(), Spins.PLUS_MINUS);
    MomentsRequest question =
        new MomentsRequest(family.model(new double[] {0.05, 0.35}), family, 2);
    FrontElimination sweep = new OrderSearch(family.graph(), family.spins()).sweep().orElseThrow();
    Moments forward = sweep.offer(question).orElseThrow().get(Run.serial());
    EliminationBackEnd backward = new EliminationBackEnd(sweep, question.model());
    assertMoments(forward, backward.answer(question).get(Run.serial()));

    // Four and a half standard errors: a false alarm once in 70,000 seeds.
    int[][] draws = backward.draws(Cases.generators(7, 2000)).get(Run.serial());
    for (int k = 0; k < 2; k++) {
      int statistic = k;
      double mean =
          Arrays.stream(draws)
              .mapToDouble(x -> family.statistics(x)[statistic])
              .average()
              .orElseThrow();
      assertEquals(
          forward.mean()[k], mean, 4.5 * Math.sqrt(forward.covariance()[k][k] / draws.length));
    }
    assertArrayEquals(draws[0], backward.draws(Cases.generators(7, 1)).get(Run.serial())[0]);
  }

  @Test
  void threadsChangeNoBit() {
    Graph graph = Cases.lattice(17, 18, Boundary.FREE).graph();
    Family family = Cases.uniform(Cases.lattice(17, 18, Boundary.FREE), Spins.PLUS_MINUS, true);
    double[] parameters = {0.1, -0.3, 0.4};
    Inference inference = Inference.of(graph, family.spins());
    List<Object[]> results =
        IntStream.of(1, 3)
            .mapToObj(
                threads ->
                    Run.with(
                        threads,
                        Monitor.SILENT,
                        run ->
                            new Object[] {
                              inference.logZ(family.model(parameters)).get(run),
                              inference
                                  .marginals(family.model(parameters))
                                  .get(run)
                                  .probabilities(),
                              inference.moments(family, parameters).get(run).covariance(),
                              inference
                                  .sampler(family.model(parameters))
                                  .draws(Cases.generators(8, 1000))
                                  .get(run)
                            }))
            .toList();
    assertArrayEquals(results.get(0), results.get(1));
  }

  @Test
  void hugeParametersActAsConstraintsWithoutDrowningTheRest() {
    Graph graph = Cases.lattice(9, 9, Boundary.FREE).graph();
    IsingModel model = Cases.model(random, graph, Spins.PLUS_MINUS, 0.5);
    Inference inference = Inference.of(graph, model.spins());
    model.fields()[40] = 100;
    model.couplings()[20] = -100;
    Marginals large = inference.marginals(model).get(Run.serial());
    model.fields()[40] = 1e200;
    model.couplings()[20] = -1e100;
    assertMarginals(
        new Marginals(1e200, 2, large.probabilities(), large.edgeMeans()),
        inference.marginals(model).get(Run.serial()));
  }

  @Test
  void cancellingStopsALongSweep() {
    IsingModel model =
        Cases.model(random, Cases.lattice(22, 5000, Boundary.FREE).graph(), Spins.PLUS_MINUS, 1);
    AtomicInteger reports = new AtomicInteger();
    Monitor monitor =
        new Monitor() {
          @Override
          public boolean isCancelled() {
            return reports.get() >= 3;
          }

          @Override
          public void progress(double fraction, String message) {
            reports.incrementAndGet();
          }
        };
    Computation<Double> planned = Inference.of(model.graph(), model.spins()).logZ(model);
    assertThrows(CancellationException.class, () -> Run.with(2, monitor, planned::get));
  }

  /** Site by site down each column, with bit r of a state for the latest site of row r. */
  private static double recursion(Lattice lattice, IsingModel model) {
    double[] logs = new double[1 << lattice.rows()];
    for (int cell = 0; cell < model.graph().sites(); cell++) {
      int row = cell % lattice.rows();
      int column = cell / lattice.rows();
      int site = lattice.site(row, column);
      double left =
          column == 0
              ? 0
              : model.couplings()[model.graph().edgeBetween(site, lattice.site(row, column - 1))];
      double up =
          row == 0
              ? 0
              : model.couplings()[model.graph().edgeBetween(site, lattice.site(row - 1, column))];
      double[] next = new double[logs.length];
      for (int state = 0; state < logs.length; state++) {
        int spin = 2 * (state >> row & 1) - 1;
        int above = row == 0 ? 0 : 2 * (state >> (row - 1) & 1) - 1;
        next[state] =
            spin * (model.fields()[site] + up * above)
                + LogSpace.sum(new double[] {logs[state] + left, logs[state ^ 1 << row] - left});
      }
      logs = next;
    }
    return LogSpace.sum(logs) - lattice.rows() * Math.log(2);
  }
}
