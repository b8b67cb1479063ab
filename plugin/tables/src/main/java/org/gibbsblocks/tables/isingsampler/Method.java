package org.gibbsblocks.tables.isingsampler;

import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.tables.data.Option;

/** The sampling methods as a dialog shows them. Whatever auto chooses is here, to be pinned. */
public enum Method implements Option.Labelled {
  AUTO("Automatic"),
  EXACT("Exact"),
  GIBBS("Gibbs"),
  SWENDSEN_WANG("Swendsen-Wang"),
  COUPLING_FROM_THE_PAST("Coupling from the past"),
  SWENDSEN_WANG_GIBBS("Swendsen-Wang and Gibbs in turn"),
  PARALLEL_TEMPERING("Parallel tempering");

  private final String label;

  Method(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }

  SamplingMethod inCore() {
    return SamplingMethod.valueOf(name());
  }
}
