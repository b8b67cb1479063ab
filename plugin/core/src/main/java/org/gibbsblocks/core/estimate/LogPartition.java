package org.gibbsblocks.core.estimate;

import org.gibbsblocks.core.run.Run;

/** The log of a sum over configurations, as a function of the parameters that enter it. */
public interface LogPartition {
  /** The parameters that enter, ascending. Arguments and results hold only these. */
  int[] parameters();

  double logZ(double[] values, Run run);

  default Means means(double[] values, Run run) {
    Moments moments = moments(values, run);
    return new Means(moments.logZ(), moments.mean(), moments.accuracy());
  }

  Moments moments(double[] values, Run run);
}
