package org.gibbsblocks.tables.sbm;

import java.util.Arrays;
import org.gibbsblocks.core.sbm.law.Bernoulli;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.Gaussian;
import org.gibbsblocks.core.sbm.law.MixedPoisson;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;
import org.gibbsblocks.core.sbm.law.Poisson;
import org.gibbsblocks.core.sbm.law.ThresholdedPoisson;
import org.gibbsblocks.core.sbm.law.ZeroInflatedGaussian;
import org.gibbsblocks.tables.data.Option;

/** The edge laws by the names that settings and tables use. */
public enum Law implements Option.Labelled {
  BERNOULLI("Bernoulli (edge or none)"),
  POISSON("Poisson (counts)"),
  GAUSSIAN("Gaussian (a weight on every pair)"),
  ZERO_INFLATED_GAUSSIAN("Zero-inflated Gaussian (weights on some pairs)"),
  NEGATIVE_BINOMIAL("Negative binomial (overdispersed counts)");

  private final String label;

  Law(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }

  public EdgeLaw edgeLaw() {
    return switch (this) {
      case BERNOULLI -> new Bernoulli();
      case POISSON -> new Poisson();
      case GAUSSIAN -> new Gaussian();
      case ZERO_INFLATED_GAUSSIAN -> new ZeroInflatedGaussian();
      case NEGATIVE_BINOMIAL -> new NegativeBinomial();
    };
  }

  /** The law of a table's parameters, which are rates under degree correction. */
  public EdgeLaw edgeLaw(boolean degreeCorrected) {
    if (!degreeCorrected) {
      return edgeLaw();
    }
    return this == BERNOULLI ? new ThresholdedPoisson() : edgeLaw().degreeCorrected();
  }

  /** The law of a table with covariates, whose propensities add on the scale of the link too. */
  public EdgeLaw withCovariates() {
    return this == NEGATIVE_BINOMIAL ? new MixedPoisson() : edgeLaw();
  }

  public static Law of(EdgeLaw law) {
    if (law instanceof MixedPoisson) {
      return NEGATIVE_BINOMIAL;
    }
    if (law instanceof ThresholdedPoisson) {
      return BERNOULLI;
    }
    return Arrays.stream(values())
        .filter(each -> each.edgeLaw().getClass() == law.getClass())
        .findFirst()
        .orElseThrow();
  }
}
