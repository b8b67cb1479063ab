package org.gibbsblocks.core.ising.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Estimator;
import org.gibbsblocks.core.ising.fit.Fit;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.fit.IsingFitter;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.fit.Parameter;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

/** The permutation test where the parameters are too many for a sandwich in each permutation. */
class LongQuestionnaireComparisonTest {
  @Test
  void pairErrorsAreCloseToThoseOfTheLikelihood() {
    for (Spins spins :
        List.of(Spins.PLUS_MINUS, Spins.ZERO_ONE, Spins.potts(2), Spins.ordinal(4))) {
      List<byte[]> answers = chain(2000, 4, spins.states(), 0.8, new SplittableRandom(1));
      IntStream.range(0, 40).forEach(row -> answers.get(row)[row % 4] = IsingModel.FREE);
      Observations data = observations(spins, answers);
      Cohort cohort = data.cohorts().get(0);
      Fit fit = IsingFitter.estimate(data, IsingFitOptions.of(Estimator.EXACT), Run.serial());
      double[] information =
          new PairInformation(cohort.family().model(fit.parameters()))
              .of(cohort.samples(), cohort.frequencies(), Run.serial());
      assertThat(information).hasSize(6);
      for (int edge = 0; edge < information.length; edge++) {
        Estimate coupling = fit.estimates().get(edge);
        assertThat(coupling.standardError().orElseThrow() * Math.sqrt(information[edge]))
            .as("%s, edge %d", spins, edge)
            .isBetween(0.95, 1.05);
      }
    }
  }

  /** Errors from the items' variances alone reject four of these. */
  @Test
  void fieldsThatDifferMuchAreNoDifferenceInCouplings() {
    assertThat(IntStream.range(0, 10).filter(seed -> p(seed, 1.6, false) <= 0.1).count())
        .isLessThanOrEqualTo(2);
  }

  @Test
  void anItemThatOneGroupReadsTheOtherWayIsFound() {
    assertThat(p(1, 0.3, true)).isEqualTo(0.1);
  }

  private static double p(int seed, double lean, boolean reversed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<byte[]> first = chain(400, 14, 2, 0, random);
    List<byte[]> second = chain(200, 14, 2, lean, random);
    if (reversed) {
      second.forEach(answers -> answers[5] ^= 1);
    }
    List<byte[]> all = new ArrayList<>(first);
    all.addAll(second);
    GroupedObservations data =
        GroupedObservations.of(
            observations(Spins.PLUS_MINUS, all),
            new int[][] {IntStream.range(0, 600).map(row -> row / 400).toArray()});
    assertThat(PermutationTest.takesPairErrors(data)).isTrue();
    IsingFitOptions lasso =
        new IsingFitOptions(Estimator.NODEWISE, 0, Penalty.LASSO, OptionalDouble.of(5), 4000, seed);
    List<Fit> fits =
        IntStream.range(0, 2)
            .mapToObj(group -> IsingFitter.estimate(data.group(group), lasso, Run.serial()))
            .toList();
    return GroupComparison.test(data, fits, lasso, 9, Run.serial()).p();
  }

  /** Gibbs sweeps of items in a row, whose levels are scaled to lie between -1/2 and 1/2. */
  private static List<byte[]> chain(
      int respondents, int items, int levels, double lean, SplittableRandom random) {
    List<byte[]> all = new ArrayList<>();
    while (all.size() < respondents) {
      byte[] answers = new byte[items];
      double[] x = new double[items + 2];
      for (int step = 0; step < 8 * items; step++) {
        int item = step % items;
        double slope = lean + x[item] + x[item + 2];
        double total = 0;
        for (int level = 0; level < levels; level++) {
          double value = level / (levels - 1.0) - 0.5;
          double weight = Math.exp(slope * value);
          total += weight;
          if (random.nextDouble() * total < weight) {
            answers[item] = (byte) level;
            x[item + 1] = value;
          }
        }
      }
      all.add(answers);
    }
    return all;
  }

  /** With the couplings first. */
  private static Observations observations(Spins spins, List<byte[]> answers) {
    Graph graph = Graph.complete(answers.get(0).length);
    List<Term> terms = new ArrayList<>();
    List<Parameter> parameters = new ArrayList<>();
    for (int edge = 0; edge < graph.edges(); edge++) {
      terms.add(Term.coupling(WeightedSet.range(edge, edge + 1)));
      parameters.add(new Parameter(Parameter.Kind.COUPLING, "coupling " + edge));
    }
    for (int item = 0; item < graph.sites(); item++) {
      for (int level = 1; level < spins.states(); level++) {
        terms.add(Term.field(spins, WeightedSet.range(item, item + 1), level));
        parameters.add(new Parameter(Parameter.Kind.FIELD, "field " + item + " " + level));
      }
    }
    Cohort cohort =
        new Cohort(new Family(spins, graph, terms), answers, new BitSet(), item -> "q" + item);
    List<String> labels = IntStream.range(0, spins.states()).mapToObj(String::valueOf).toList();
    return new Observations(parameters, List.of(cohort), labels);
  }
}
