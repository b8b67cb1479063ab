package org.gibbsblocks.tables.adequacy;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.gibbsblocks.core.adequacy.Check;
import org.gibbsblocks.core.adequacy.GoodnessOfFit;
import org.gibbsblocks.core.adequacy.GoodnessOfFit.Comparison;
import org.gibbsblocks.tables.data.Names;

/** Checks and verdicts in words. */
public final class CheckNames {
  static final Comparator<Comparison> WORST_FIRST =
      Comparator.comparingDouble(comparison -> -comparison.deviation());

  private CheckNames() {}

  static String verdict(GoodnessOfFit fit) {
    return fit.isRejected() ? "The model does not fit" : "No misfit found";
  }

  static Optional<Comparison> worst(GoodnessOfFit fit) {
    return fit.comparisons().stream().min(WORST_FIRST);
  }

  /** The warning for a model that is rejected. */
  public static String misfit(GoodnessOfFit fit) {
    Comparison worst = worst(fit).orElseThrow();
    return String.format(
        Locale.ROOT,
        "%s (p = %s). The %s is %s in the data, and %s to %s in 95%% of the simulations.",
        verdict(fit),
        rounded(fit.p()),
        describe(worst.check()),
        rounded(worst.observed()),
        rounded(worst.lower()),
        rounded(worst.upper()));
  }

  static String describe(Check check) {
    String of = Names.quote(check.of());
    return switch (check.kind()) {
      case PREVALENCE -> "share of " + of;
      case CORRELATION -> "correlation at distance " + (long) check.at() + " (" + check.of() + ")";
      case CLUSTERS -> "number of clusters of " + of + " of size " + sizes(check);
      case SUM_SCORE -> "number of respondents with the sum score " + (long) check.at();
      case SUM_SCORE_SPREAD -> "standard deviation of the sum scores";
      case PAIR -> "correlation of " + of;
      case TRIPLE -> "co-skewness of " + of;
      case EDGES -> "number of edges" + part(check);
      case DEGREE -> "number of nodes of degree " + sizes(check) + part(check);
      case DEGREE_SPREAD -> "standard deviation of the degrees" + part(check);
      case CLUSTERING -> "clustering" + part(check);
      case RECIPROCITY -> "reciprocity" + part(check);
      case MEAN_WEIGHT -> "mean weight" + part(check);
      case WEIGHT_SPREAD -> "standard deviation of the weights" + part(check);
      case STRENGTH_SPREAD -> "standard deviation of the nodes' strengths" + part(check);
    };
  }

  /** Such as " (out)", or nothing for a check of the whole network. */
  static String part(Check check) {
    return check.of().isEmpty() ? "" : " (" + check.of() + ")";
  }

  /** The range of cluster sizes or degrees that a check counts. */
  static String sizes(Check check) {
    long least = (long) check.at();
    return least <= 1 ? Long.toString(least) : least + " to " + (2 * least - 1);
  }

  private static String rounded(double value) {
    return Math.abs(value) >= 100
        ? Long.toString(Math.round(value))
        : BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros().toPlainString();
  }
}
