package org.gibbsblocks.core.sbm;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.core.sbm.law.Bernoulli;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.Gaussian;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;
import org.gibbsblocks.core.sbm.law.Poisson;
import org.gibbsblocks.core.sbm.law.ZeroInflatedGaussian;

/** A kind of network with a law. */
record Setup(NetworkKind kind, EdgeLaw law, boolean corrected) {
  static final Setup PLAIN = new Setup(NetworkKind.UNDIRECTED, new Bernoulli(), false);

  static List<Setup> all() {
    return Arrays.stream(NetworkKind.values())
        .flatMap(
            kind ->
                Stream.of(
                    new Setup(kind, new Bernoulli(), false),
                    new Setup(kind, new Poisson(), false),
                    new Setup(kind, new Poisson(), true),
                    new Setup(kind, new Gaussian(), false),
                    new Setup(kind, new ZeroInflatedGaussian(), false)))
        .toList();
  }

  /** With the law whose dispersion a fit holds fixed. */
  static List<Setup> allWithOverdispersion() {
    return Stream.concat(
            all().stream(),
            Arrays.stream(NetworkKind.values())
                .flatMap(
                    kind ->
                        Stream.of(false, true)
                            .map(
                                corrected ->
                                    new Setup(
                                        kind, new NegativeBinomial(corrected, 0.8), corrected))))
        .toList();
  }

  SideSizes shape(int count) {
    return new SideSizes(count, kind == NetworkKind.BIPARTITE ? count : 0);
  }

  /** A connection of this law that grows with a strength from 0 to 1. */
  Connection connection(double strength) {
    if (law instanceof Gaussian) {
      return new Connection(4 * strength - 1, 0.8, Double.NaN);
    }
    if (law instanceof NegativeBinomial) {
      return new Connection(1 + 8 * strength, 0.8, strength);
    }
    return law instanceof ZeroInflatedGaussian
        ? new Connection(3 - 4 * strength, 0.8, strength)
        : Connection.of(law instanceof Poisson ? 2 * strength : strength);
  }
}
