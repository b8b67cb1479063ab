package org.gibbsblocks.core.ising.exact.fermion;

import static org.gibbsblocks.core.ising.exact.fermion.DifferentiableMath.LOG_2;
import static org.gibbsblocks.core.ising.exact.fermion.DifferentiableMath.logAdd;
import static org.gibbsblocks.core.ising.exact.fermion.DifferentiableMath.logCosh;

import org.apache.commons.math3.analysis.differentiation.DerivativeStructure;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.algebra.TaylorSeries;
import org.gibbsblocks.core.run.Run;

/**
 * Log Z of a torus with no field, from the fermion modes of a ring (Kaufman 1949), arranged so that
 * no term is negative. A negative coupling around an odd side is a positive one with a seam, across
 * which the sign is reversed; a seam changes which occupations of the modes count. The time is
 * linear in one side.
 */
final class KaufmanTorus {
  /** A sum over more modes than this equals a multiple of the sum over this many, within 1e-11. */
  private static final int MOST_MODES = 1 << 18;

  private static final double MODE_SECONDS = 1.5e-6;

  /** Stands in for a coupling or an angle of 0, whose logarithm has no derivative. */
  private static final double TINY = 1e-30;

  /** Beyond this, e^-x is nothing beside 1. */
  private static final double LARGE = 40;

  /** A difference that is a smaller share of its terms than this is found in another way. */
  private static final double LOG_CANCELLED = Math.log(3e-5);

  /** A direction around the torus, with its coupling made positive. */
  record Side(long sites, DerivativeStructure coupling, boolean hasSeam) {
    static Side of(long sites, DerivativeStructure coupling) {
      return new Side(
          sites,
          DifferentiableMath.abs(coupling).add(TINY),
          sites % 2 == 1 && coupling.getValue() < 0);
    }
  }

  /** The logs of the summed weights of an even and of an odd number of occupied modes. */
  private record Occupations(DerivativeStructure even, DerivativeStructure odd) {}

  private final Side ring;
  private final double rings;
  private final DerivativeStructure logScale;
  private final DerivativeStructure logBond;
  private final DerivativeStructure ringTanh;
  private final DerivativeStructure stackSech;
  private final DerivativeStructure bothSech;
  private final Occupations antiperiodic;
  private final Occupations periodic;

  private KaufmanTorus(Side ring, Side stack, Run run) {
    this.ring = ring;
    rings = (double) stack.sites;
    DerivativeStructure twiceRing = ring.coupling.multiply(2);
    DerivativeStructure twiceStack = stack.coupling.multiply(2);
    logScale = logCosh(twiceRing).add(logCosh(twiceStack));
    logBond = twiceStack.tanh().log().subtract(logCosh(twiceRing));
    ringTanh = twiceRing.tanh();
    stackSech = logCosh(twiceStack).negate().exp();
    bothSech = logScale.negate().exp();
    // The mode of angle 0 changes its sign at the critical point, and is exact in this form.
    DerivativeStructure logTwoCosh = logCosh(stack.coupling).add(LOG_2);
    DerivativeStructure ordered =
        logTwoCosh.add(stack.coupling.tanh().log()).add(ring.coupling).multiply(rings);
    DerivativeStructure disordered = logTwoCosh.subtract(ring.coupling).multiply(rings);
    antiperiodic = occupations(1, run);
    Occupations rest = occupations(0, run);
    periodic =
        new Occupations(
            logAdd(ordered.add(rest.even), disordered.add(rest.odd)),
            logAdd(ordered.add(rest.odd), disordered.add(rest.even)));
  }

  static Cost cost(long shorter, long longer, boolean mayHaveSeam, TaylorSeries series) {
    double modes = Math.min(MOST_MODES, mayHaveSeam ? 2.0 * longer : shorter);
    return new Cost(1 << 10, MODE_SECONDS * (10 + modes) * (1 + series.order()));
  }

  static DerivativeStructure logZ(Side one, Side other, Run run) {
    if (one.hasSeam && other.hasSeam) {
      return withBothSeams(one, other, run);
    }
    if (one.hasSeam || other.hasSeam) {
      return (one.hasSeam ? new KaufmanTorus(one, other, run) : new KaufmanTorus(other, one, run))
          .withRingSeam();
    }
    return (one.sites < other.sites
            ? new KaufmanTorus(one, other, run)
            : new KaufmanTorus(other, one, run))
        .plain();
  }

  /**
   * This case is a difference, which deep in the ordered phase loses all digits. What is left there
   * is one interface that winds both ways, less the pairs of interfaces that cross.
   */
  private static DerivativeStructure withBothSeams(Side one, Side other, Run run) {
    KaufmanTorus first = new KaufmanTorus(one, other, run);
    KaufmanTorus second = new KaufmanTorus(other, one, run);
    boolean inOrder = first.withRingSeam().getValue() <= second.withRingSeam().getValue();
    KaufmanTorus costlier = inOrder ? first : second;
    DerivativeStructure plain = costlier.plain();
    DerivativeStructure rarer = costlier.withRingSeam().subtract(plain);
    DerivativeStructure commoner = (inOrder ? second : first).withRingSeam().subtract(plain);
    if (commoner.getValue() < LOG_CANCELLED - roundingOf(plain)) {
      DerivativeStructure winding = DomainWall.logWeight(one, other, run);
      if (winding.getValue() - rarer.getValue() < LOG_CANCELLED) {
        return plain.add(logSubtract(winding, rarer.add(commoner)));
      }
    }
    return logSubtract(costlier.periodic.odd, costlier.antiperiodic.odd);
  }

  /** On a vast torus, rounding alone may bring two logarithms together; it then hides the error. */
  private static DerivativeStructure logSubtract(DerivativeStructure x, DerivativeStructure y) {
    return y.getValue() < x.getValue() ? x.add(y.subtract(x).expm1().negate().log()) : x;
  }

  private static double roundingOf(DerivativeStructure logZ) {
    return 1e-11 * logZ.getValue();
  }

  private DerivativeStructure plain() {
    return logAdd(antiperiodic.even, periodic.even);
  }

  private DerivativeStructure withRingSeam() {
    return logAdd(antiperiodic.odd, periodic.odd);
  }

  /** For the angles that are odd or even multiples of π over the ring's sites, without angle 0. */
  private Occupations occupations(int parity, Run run) {
    long modes = ring.sites <= MOST_MODES ? ring.sites : MOST_MODES;
    double share = (double) ring.sites / modes;
    DerivativeStructure logAll = logScale.createConstant(0);
    DerivativeStructure logBias = logScale.createConstant(-Double.MAX_VALUE);
    for (long k = parity; k <= modes; k += 2) {
      run.checkCancelled();
      double count = k == 0 ? share - 1 : k == modes ? share : 2 * share;
      if (count > 0) {
        double angle = Math.max(TINY, Math.PI * k / modes);
        DerivativeStructure root = root(angle);
        DerivativeStructure energy = energy(root).multiply(rings);
        // Not by way of γ, whose derivatives cancel where the stack's coupling is near 0.
        DerivativeStructure growth =
            root.add(1).subtract(ringTanh.multiply(stackSech).multiply(Math.cos(angle)));
        DerivativeStructure logEmpty = growth.multiply(2).log().add(logScale).multiply(rings / 2);
        logAll = logAll.add(logEmpty.add(energy.negate().exp().log1p()).multiply(count));
        logBias = logAdd(logBias, logLogCoth(energy).add(Math.log(count)));
      }
    }
    // The even weights less the odd ones are e^-bias of all.
    DerivativeStructure minusBias = logBias.exp().negate();
    DerivativeStructure logOdd =
        logBias.getValue() < -LARGE ? logBias : minusBias.expm1().negate().log();
    DerivativeStructure logHalf = logAll.subtract(LOG_2);
    return new Occupations(logHalf.add(minusBias.exp().log1p()), logHalf.add(logOdd));
  }

  /** sinh γ times the bond. */
  private DerivativeStructure root(double angle) {
    DerivativeStructure x = ringTanh.subtract(stackSech.multiply(Math.cos(angle)));
    return x.pow(2).add(bothSech.multiply(Math.sin(angle)).pow(2)).sqrt();
  }

  /** Onsager's γ. */
  private DerivativeStructure energy(DerivativeStructure root) {
    DerivativeStructure logSinh = root.log().subtract(logBond);
    return logSinh.getValue() > LARGE ? logSinh.add(LOG_2) : logSinh.exp().asinh();
  }

  /** log log coth(x / 2). */
  private static DerivativeStructure logLogCoth(DerivativeStructure x) {
    return x.getValue() > LARGE
        ? x.negate().add(LOG_2)
        : x.expm1().reciprocal().multiply(2).log1p().log();
  }
}
