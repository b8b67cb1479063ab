package org.gibbsblocks.core.sbm.law;

import org.gibbsblocks.core.numerics.LogGamma;

/**
 * A family with one parameter, its mean, which integrates out in closed form (Diaconis and
 * Ylvisaker 1979). What is known of the mean, from a prior or from data, is some {@code trials} and
 * their {@code total}; the ratio of the two is the mean that is expected.
 */
public interface ConjugateFamily {
  /** The log-probability of more trials, but for what {@link EdgeLikelihood#constant} holds. */
  double logPredictive(double trials, double total, double moreTrials, double moreTotal);

  /** The mean of these trials, kept off the ends of its range. */
  double centre(double trials, double total);

  /** The trials that tell as much of this mean as one edge tells of a rate. */
  double unit(double mean);

  /** Successes, with a beta prior. */
  record BetaBinomial() implements ConjugateFamily {
    @Override
    public double logPredictive(double trials, double total, double moreTrials, double moreTotal) {
      return LogGamma.betaRatio(total, trials - total, moreTotal, moreTrials - moreTotal);
    }

    @Override
    public double centre(double trials, double total) {
      return (Math.min(total, trials) + 0.5) / (trials + 1);
    }

    @Override
    public double unit(double mean) {
      return 1 / (mean * (1 - mean));
    }
  }

  /** Events, with a gamma prior on their rate. */
  record GammaPoisson() implements ConjugateFamily {
    @Override
    public double logPredictive(double trials, double total, double moreTrials, double moreTotal) {
      double none = -total * LogGamma.logOfRatio(trials, moreTrials);
      return moreTotal > 0
          ? none + LogGamma.rising(total, moreTotal) - moreTotal * Math.log(trials + moreTrials)
          : none;
    }

    @Override
    public double centre(double trials, double total) {
      return (total + 0.5) / (trials + 0.5);
    }

    @Override
    public double unit(double mean) {
      return 1 / mean;
    }
  }

  /** Counts from 1, whose excess over 1 is negative binomial, with a beta prior. */
  record BetaNegativeBinomial(double shape) implements ConjugateFamily {
    @Override
    public double logPredictive(double trials, double total, double moreTrials, double moreTotal) {
      return LogGamma.betaRatio(
          total - trials, shape * trials + 1, moreTotal - moreTrials, shape * moreTrials);
    }

    @Override
    public double centre(double trials, double total) {
      return 1 + (Math.max(0, total - trials) + 0.5) / (trials + 0.5);
    }

    @Override
    public double unit(double mean) {
      return 1 / (mean - 1) + 1 / shape;
    }
  }

  /**
   * Normal weights of a known variance, with a normal prior.
   *
   * @param spread the mean square of all weights, which is the scale of their means
   */
  record NormalMean(double variance, double spread) implements ConjugateFamily {
    @Override
    public double logPredictive(double trials, double total, double moreTrials, double moreTotal) {
      double mean = total / trials;
      double surprise = moreTotal - moreTrials * mean;
      double explained =
          mean * (moreTotal + surprise) + surprise * (surprise / (trials + moreTrials));
      return 0.5
          * (explained / variance
              - LogGamma.logOfRatio(trials, moreTrials)
              - moreTrials * Math.log(2 * Math.PI * variance));
    }

    @Override
    public double centre(double trials, double total) {
      return trials > 0 ? total / trials : 0;
    }

    @Override
    public double unit(double mean) {
      return variance / spread;
    }
  }
}
