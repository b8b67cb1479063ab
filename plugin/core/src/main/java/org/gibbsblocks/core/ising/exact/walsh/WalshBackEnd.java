package org.gibbsblocks.core.ising.exact.walsh;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.math3.util.CombinatoricsUtils;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.Computation;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.exact.MomentsRequest;
import org.gibbsblocks.core.ising.exact.order.MarginalTally;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.PlusMinusForm;
import org.gibbsblocks.core.ising.model.Spins;

/** The back end for questionnaires: every moment at once, from one {@link WalshTransform}. */
public record WalshBackEnd(IsingModel model, PlusMinusForm form) {
  static final String METHOD = "Walsh-Hadamard";

  private static final int MOST_SITES = 30;

  /** The transform adds fields to couplings, so a larger one would drown the others. */
  private static final double LARGEST_PARAMETER = 1e4;

  private static final double ENTRY_SECONDS = 8e-10;
  private static final double ROW_SECONDS = 3e-7;

  public static boolean suits(Graph graph, Spins spins) {
    return spins.states() == 2 && graph.sites() <= MOST_SITES && graph.placement().isEmpty();
  }

  /** The time for log Z of a model with ordinary parameters. */
  public static double seconds(Graph graph) {
    return cost(graph.sites(), Math.min(graph.sites(), WalshTransform.LANE_SITES), 0, 0).seconds();
  }

  public static Optional<WalshBackEnd> of(IsingModel model) {
    return suits(model.graph(), model.spins())
            && isModest(model.fields())
            && isModest(model.couplings())
        ? Optional.of(new WalshBackEnd(model, PlusMinusForm.of(model)))
        : Optional.empty();
  }

  private static boolean isModest(double[] parameters) {
    return Arrays.stream(parameters).allMatch(value -> Math.abs(value) <= LARGEST_PARAMETER);
  }

  public Computation<Marginals> marginals() {
    return planned(2, 0, this::marginals);
  }

  public Computation<Moments> answer(MomentsRequest question) {
    Family family = question.family();
    return planned(
        2 * question.order(),
        family.parameters(),
        transform -> moments(transform, family, question.order()));
  }

  private <T> Computation<T> planned(
      int degree, int statistics, Function<WalshTransform, T> reading) {
    int sites = model.graph().sites();
    return new Computation<>(
        METHOD,
        sites + " items",
        cost(sites, WalshTransform.laneSites(form.model()), degree, statistics),
        run -> reading.apply(new WalshTransform(form, degree, run)));
  }

  private static Cost cost(int sites, int laneSites, int degree, double statistics) {
    double rows = 0;
    for (int k = 0; k <= Math.min(degree, sites - laneSites); k++) {
      rows += CombinatoricsUtils.binomialCoefficientDouble(sites - laneSites, k);
    }
    double lanes = Math.scalb(1.0, laneSites);
    double leaves = Math.scalb(1.0, sites - laneSites);
    double pairs = statistics * statistics;
    return new Cost(
        (8 * rows + 4 * sites) * (100 + 8 * lanes) + 8 * pairs,
        leaves * (ROW_SECONDS + ENTRY_SECONDS * lanes * (1 + degree / 2.0))
            + ENTRY_SECONDS * (lanes * laneSites * (rows + 3) + 10 * pairs));
  }

  private Marginals marginals(WalshTransform transform) {
    Graph graph = model.graph();
    Spins spins = model.spins();
    MarginalTally tally = MarginalTally.empty(graph, spins);
    Arrays.setAll(tally.sites(), k -> (1 + (2 * (k % 2) - 1) * transform.mean(1 << (k / 2))) / 2);
    for (int edge = 0; edge < graph.edges(); edge++) {
      double source = transform.mean(1 << graph.source(edge));
      double target = transform.mean(1 << graph.target(edge));
      double both = transform.mean(Monomial.ends(graph, edge));
      for (int cell = 0; cell < 4; cell++) {
        int a = 2 * (cell / 2) - 1;
        int b = 2 * (cell % 2) - 1;
        tally.edges()[edge] +=
            spins.pair(cell / 2, cell % 2) * (1 + a * source + b * target + a * b * both) / 4;
      }
    }
    return tally.marginals(transform.logZ());
  }

  private static Moments moments(WalshTransform transform, Family family, int order) {
    int count = family.parameters();
    Monomial[][] statistics = new Monomial[count][];
    double[] varying = new double[count];
    double[] mean = new double[count];
    double[][] covariance = new double[count][count];
    for (int k = 0; k < count; k++) {
      PlusMinusForm statistic = PlusMinusForm.of(family.statistic(k));
      statistics[k] = Monomial.of(statistic.model());
      varying[k] = meanTimes(transform, statistics[k], 0);
      mean[k] = statistic.constant() + varying[k];
      for (int j = 0; order == 2 && j <= k; j++) {
        double product = 0;
        for (Monomial monomial : statistics[j]) {
          product += monomial.coefficient() * meanTimes(transform, statistics[k], monomial.sites());
        }
        covariance[j][k] = product - varying[j] * varying[k];
        covariance[k][j] = covariance[j][k];
      }
    }
    return new Moments(transform.logZ(), mean, covariance);
  }

  /** The mean of a sum of monomials times the spins of some sites. A spin's square is 1. */
  private static double meanTimes(WalshTransform transform, Monomial[] monomials, int sites) {
    double sum = 0;
    for (Monomial monomial : monomials) {
      sum += monomial.coefficient() * transform.mean(monomial.sites() ^ sites);
    }
    return sum;
  }
}
