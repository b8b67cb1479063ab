package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.apache.commons.math3.optim.linear.LinearConstraint;
import org.apache.commons.math3.optim.linear.LinearConstraintSet;
import org.apache.commons.math3.optim.linear.LinearObjectiveFunction;
import org.apache.commons.math3.optim.linear.NoFeasibleSolutionException;
import org.apache.commons.math3.optim.linear.NonNegativeConstraint;
import org.apache.commons.math3.optim.linear.PivotSelectionRule;
import org.apache.commons.math3.optim.linear.Relationship;
import org.apache.commons.math3.optim.linear.SimplexSolver;
import org.apache.commons.math3.util.MathArrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A fit is refused just where linear programming says that no unique maximum exists. One exists if
 * the differences between each alternative's statistics and the observed ones span the parameters,
 * and some combination of them all, with positive weights, is 0.
 */
class ExistenceTest {
  private static final int CASES = Integer.getInteger("existence.cases", 400);

  @ParameterizedTest
  @EnumSource(names = {"EXACT", "PSEUDO_LIKELIHOOD"})
  void refusalsAgreeWithLinearProgramming(Estimator estimator) {
    int refused = 0;
    for (int seed = 0; seed < CASES; seed++) {
      UniformRandomProvider random = RandomStreams.of(seed, 1);
      Study study = Brute.randomStudy(random);
      double[] truth = random.doubles(study.size(), -0.6, 0.6).toArray();
      List<byte[]> samples = study.draw(1 + random.nextInt(2 * study.size()), seed, truth);
      String refusal = "";
      try {
        study.fit(samples, estimator);
      } catch (Refusal e) {
        refusal = e.getMessage();
        refused++;
      }
      assertEquals(exists(study, samples, estimator), refusal.isEmpty(), seed + ": " + refusal);
    }
    assertTrue(refused > CASES / 5 && refused < CASES * 4 / 5, "both kinds occur: " + refused);
  }

  private static boolean exists(Study study, List<byte[]> samples, Estimator estimator) {
    Brute brute = new Brute(study);
    List<double[]> differences = new ArrayList<>();
    for (byte[] sample : samples) {
      double[] observed = study.family().statistics(CountedSample.widen(sample));
      IntPredicate fixed = study.fixed::get;
      for (int index = 0; index < brute.configurations.size(); index++) {
        byte[] other = brute.configurations.get(index);
        long changed = IntStream.range(0, other.length).filter(s -> other[s] != sample[s]).count();
        if (Brute.agrees(other, sample, fixed) && (estimator == Estimator.EXACT || changed == 1)) {
          differences.add(MathArrays.ebeSubtract(brute.statistics.get(index), observed));
        }
      }
    }
    double[][] matrix = differences.toArray(double[][]::new);
    int rank =
        (int)
            Arrays.stream(
                    new SingularValueDecomposition(MatrixUtils.createRealMatrix(matrix))
                        .getSingularValues())
                .filter(value -> value > 1e-8)
                .count();
    return rank == movable(study) && canCancel(matrix);
  }

  /** The terms that touch a site that is not fixed. */
  private static long movable(Study study) {
    int perSite = study.spins.fieldsPerSite();
    return study.family().terms().stream()
        .filter(
            term -> term.fields().size() != 1 || !study.fixed.get(term.fields().index(0) / perSite))
        .count();
  }

  /** Whether weights of at least 1 can make the rows sum to 0. */
  private static boolean canCancel(double[][] rows) {
    List<LinearConstraint> constraints = new ArrayList<>();
    for (double[] column : MatrixUtils.createRealMatrix(rows).transpose().getData()) {
      constraints.add(new LinearConstraint(column, Relationship.EQ, -Arrays.stream(column).sum()));
    }
    try {
      new SimplexSolver(1e-7, 10, 1e-9)
          .optimize(
              new LinearObjectiveFunction(new double[rows.length], 0),
              new LinearConstraintSet(constraints),
              new NonNegativeConstraint(true),
              PivotSelectionRule.DANTZIG);
      return true;
    } catch (NoFeasibleSolutionException e) {
      return false;
    }
  }
}
