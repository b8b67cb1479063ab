package org.gibbsblocks.core.ising.exact.fermion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.analysis.differentiation.DerivativeStructure;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.Computation;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.MomentsRequest;
import org.gibbsblocks.core.ising.exact.algebra.TaylorSeries;
import org.gibbsblocks.core.ising.model.Direction;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.UniformLattice;
import org.gibbsblocks.core.run.Run;

/**
 * The back end for a uniform two-state lattice with no field and no diagonal coupling, on a torus
 * or with a free boundary.
 *
 * @param exponents the model, then each statistic as the exponent of a model
 */
public record FreeFermions(TaylorSeries series, List<UniformLattice> exponents) {
  static final String METHOD = "free fermions";

  public static Optional<Computation<Moments>> offer(MomentsRequest question) {
    List<UniformLattice> exponents = new ArrayList<>();
    for (int k = -1; k < question.family().parameters(); k++) {
      Optional<UniformLattice> exponent =
          UniformLattice.of(k < 0 ? question.model() : question.family().statistic(k));
      if (!question.suitsSeries() || exponent.filter(FreeFermions::suits).isEmpty()) {
        return Optional.empty();
      }
      exponents.add(exponent.get());
    }
    return Optional.of(new FreeFermions(question.series(), exponents).planned());
  }

  public static Optional<Computation<Moments>> offer(UniformLattice lattice) {
    return suits(lattice)
        ? Optional.of(new FreeFermions(new TaylorSeries(0, 0), List.of(lattice)).planned())
        : Optional.empty();
  }

  private static boolean suits(UniformLattice lattice) {
    Spins spins = lattice.spins();
    return spins.states() == 2
        && spins.pair(0, 0) == spins.pair(1, 1)
        && lattice.sitePotential(0) == lattice.sitePotential(1)
        && lattice.coupling(Direction.DIAGONAL) == 0
        && lattice.coupling(Direction.ANTIDIAGONAL) == 0
        && lattice.shape().wrapsRows() == lattice.shape().wrapsColumns();
  }

  private Shape shape() {
    return exponents.get(0).shape();
  }

  private Computation<Moments> planned() {
    long shorter = Math.min(shape().rows(), shape().columns());
    long longer = Math.max(shape().rows(), shape().columns());
    Cost cost =
        shape().wrapsRows()
            ? KaufmanTorus.cost(shorter, longer, shorter % 2 + longer % 2 > 0, series)
            : OpenRectangle.cost((double) shorter, longer, series);
    return new Computation<>(
        METHOD,
        Computation.subject(exponents.get(0).spins(), shorter),
        cost,
        run -> series.moments(cumulants(run)));
  }

  private double[] cumulants(Run run) {
    Spins spins = exponents.get(0).spins();
    double half = (spins.pair(1, 1) - spins.pair(0, 1)) / 2.0;
    DerivativeStructure horizontal =
        linear(lattice -> half * lattice.coupling(Direction.HORIZONTAL));
    DerivativeStructure vertical = linear(lattice -> half * lattice.coupling(Direction.VERTICAL));
    long rows = shape().rows();
    long columns = shape().columns();
    double[] cumulants;
    if (shape().wrapsRows()) {
      cumulants =
          DifferentiableMath.derivatives(
              series,
              KaufmanTorus.logZ(
                  KaufmanTorus.Side.of(columns, horizontal),
                  KaufmanTorus.Side.of(rows, vertical),
                  run));
    } else if (columns <= rows) {
      cumulants = OpenRectangle.cumulants((int) columns, rows, horizontal, vertical, series, run);
    } else {
      cumulants = OpenRectangle.cumulants((int) rows, columns, vertical, horizontal, series, run);
    }
    TaylorSeries.add(
        cumulants, 1, DifferentiableMath.derivatives(series, linear(FreeFermions::constant)));
    return cumulants;
  }

  /** What a Potts form adds to the exponent in spins -1/+1. */
  private static double constant(UniformLattice lattice) {
    double edges =
        Arrays.stream(Direction.values())
            .mapToDouble(d -> lattice.shape().edges(d) * lattice.coupling(d))
            .sum();
    return lattice.shape().sites() * lattice.sitePotential(0)
        + edges * (lattice.spins().pair(0, 0) + lattice.spins().pair(0, 1)) / 2;
  }

  /** A figure that is linear in the exponent, with its derivatives by the parameters. */
  private DerivativeStructure linear(ToDoubleFunction<UniformLattice> figure) {
    int variables = series.variables();
    DerivativeStructure sum =
        new DerivativeStructure(variables, series.order(), figure.applyAsDouble(exponents.get(0)));
    for (int k = 0; k < variables; k++) {
      DerivativeStructure variable = new DerivativeStructure(variables, series.order(), k, 0);
      sum = sum.add(variable.multiply(figure.applyAsDouble(exponents.get(k + 1))));
    }
    return sum;
  }
}
