package org.gibbsblocks.core.ising.fit.hidden.noise;

/**
 * What was seen at each site, and the family of laws that a class may have. The sites of all maps
 * are numbered in a row. Parameters have no bounds, and are of the order of 1.
 */
public sealed interface ObservationLaw permits GaussianChannels, NoisyLabels {
  int sites();

  boolean isObserved(int site);

  /** How many different observations there are, counting no further than {@code most}. */
  int distinct(int most);

  int parametersPerClass();

  /** Numbers to cluster the sites by, as [feature][site]; NaN where one is missing. */
  double[][] features();

  /** Writes the log density of each site's observation, 0 for a gap, at site x states + state. */
  void logDensities(double[] parameters, int state, int states, double[] out);

  /** For a class that holds each site with the weight at site x states + state. */
  ClassScore score(double[] parameters, int state, int states, double[] weights);

  /** Classes are numbered in rising order of this. */
  double rank(double[] parameters);
}
