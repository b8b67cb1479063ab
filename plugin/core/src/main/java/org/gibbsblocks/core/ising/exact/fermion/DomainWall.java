package org.gibbsblocks.core.ising.exact.fermion;

import static org.gibbsblocks.core.ising.exact.fermion.DifferentiableMath.LOG_2;
import static org.gibbsblocks.core.ising.exact.fermion.DifferentiableMath.logCosh;

import org.apache.commons.math3.analysis.differentiation.DerivativeStructure;
import org.gibbsblocks.core.ising.exact.fermion.KaufmanTorus.Side;
import org.gibbsblocks.core.run.Run;

/**
 * The weight of one interface that winds both ways around an ordered torus of m rings of n sites:
 * 2n times the n-th Fourier coefficient of e^(-m γ(θ)), where cosh γ = (1 - p cos θ) / s. The
 * integral is taken through the saddle point θ = iη, where nothing cancels. Without it, log Z of a
 * cold antiferromagnet on a torus with two odd sides would lose its digits.
 */
final class DomainWall {
  private static final double LOG_NEGLIGIBLE = -45;
  private static final int BISECTIONS = 100;

  private record Complex(DerivativeStructure real, DerivativeStructure imaginary) {
    /** For a positive real part. */
    static Complex root(DerivativeStructure x, DerivativeStructure y) {
      DerivativeStructure real = x.pow(2).add(y.pow(2)).sqrt().add(x).divide(2).sqrt();
      return new Complex(real, y.divide(real).divide(2));
    }
  }

  private final double m;
  private final double n;
  private final DerivativeStructure logP;
  private final DerivativeStructure logS;
  private final double saddle;
  private final double points;

  private DomainWall(Side ring, Side stack) {
    m = (double) stack.sites();
    n = (double) ring.sites();
    DerivativeStructure twiceRing = ring.coupling().multiply(2);
    DerivativeStructure twiceStack = stack.coupling().multiply(2);
    logP = twiceRing.tanh().log().subtract(logCosh(twiceStack));
    logS = twiceStack.tanh().log().subtract(logCosh(twiceRing));
    double logCoshOfBranch = Math.log(-Math.expm1(logS.getValue())) - logP.getValue();
    double branch = logCoshOfBranch + Math.log1p(Math.sqrt(-Math.expm1(-2 * logCoshOfBranch)));
    double low = 0;
    double high = branch;
    for (int step = 0; step < BISECTIONS; step++) {
      double middle = (low + high) / 2;
      boolean isBelow = m * drift(middle) < n;
      low = isBelow ? middle : low;
      high = isBelow ? high : middle;
    }
    saddle = low;
    // The trapezoid rule must resolve the peak, and keep clear of the branch point.
    double gap = branch - saddle;
    double variance = (m * drift(saddle + gap / 100) - n) / (gap / 100);
    points = Math.ceil(12 * Math.sqrt(variance) - LOG_NEGLIGIBLE / Math.min(1, gap));
  }

  /** The log of the weight, over Z without seams. */
  static DerivativeStructure logWeight(Side one, Side other, Run run) {
    DomainWall first = new DomainWall(one, other);
    DomainWall second = new DomainWall(other, one);
    return (second.points < first.points || Double.isNaN(first.points) ? second : first)
        .integral(run);
  }

  /** How fast γ(iη) falls with η. */
  private double drift(double eta) {
    double up = Math.exp(logP.getValue() + eta) / 2;
    double down = Math.exp(logP.getValue() - eta) / 2;
    double u = 1 - up - down;
    return (up - down) / Math.sqrt(u * u - Math.exp(2 * logS.getValue()));
  }

  private DerivativeStructure integral(Run run) {
    DerivativeStructure peak = energy(0).real;
    DerivativeStructure sum = peak.createConstant(1);
    for (long k = 1; 2 * k <= points; k++) {
      run.checkCancelled();
      double angle = 2 * Math.PI * k / points;
      Complex energy = energy(angle);
      DerivativeStructure logSize = peak.subtract(energy.real).multiply(m);
      if (logSize.getValue() < LOG_NEGLIGIBLE) {
        break;
      }
      DerivativeStructure phase = energy.imaginary.multiply(m).subtract(n * angle);
      sum = sum.add(logSize.exp().multiply(phase.cos()).multiply(2 * k < points ? 2 : 1));
    }
    return sum.multiply(2 * n / points).log().subtract(peak.multiply(m)).subtract(n * saddle);
  }

  /** γ at angle + iη, from e^γ = (√(u - s) + √(u + s))² / 2s with u = 1 - p cos θ. */
  private Complex energy(double angle) {
    DerivativeStructure up = logP.add(saddle).exp().divide(2);
    DerivativeStructure down = logP.subtract(saddle).exp().divide(2);
    DerivativeStructure real = up.add(down).multiply(-Math.cos(angle)).add(1);
    DerivativeStructure imaginary = up.subtract(down).multiply(Math.sin(angle));
    Complex below = Complex.root(real.subtract(logS.exp()), imaginary);
    Complex above = Complex.root(real.add(logS.exp()), imaginary);
    DerivativeStructure x = below.real.add(above.real);
    DerivativeStructure y = below.imaginary.add(above.imaginary);
    return new Complex(
        x.pow(2).add(y.pow(2)).log().subtract(logS).subtract(LOG_2),
        y.divide(x).atan().multiply(2));
  }
}
