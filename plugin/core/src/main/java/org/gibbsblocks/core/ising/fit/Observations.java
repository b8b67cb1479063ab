package org.gibbsblocks.core.ising.fit;

import java.util.List;

/**
 * What a model is fitted to. The cohorts share one parameter vector: term k of each cohort's family
 * is parameter k, and is empty where the cohort has no such site or edge.
 *
 * @param stateLabels how messages call each state
 */
public record Observations(
    List<Parameter> parameters, List<Cohort> cohorts, List<String> stateLabels) {
  public Observations {
    parameters = List.copyOf(parameters);
    cohorts = List.copyOf(cohorts);
    stateLabels = List.copyOf(stateLabels);
    if (cohorts.isEmpty()) {
      throw new IllegalArgumentException("there is no cohort");
    }
    for (Cohort cohort : cohorts) {
      if (cohort.family().parameters() != parameters.size()
          || cohort.family().spins().states() != stateLabels.size()) {
        throw new IllegalArgumentException("a cohort does not match the parameters or states");
      }
    }
  }

  public Observations with(List<Cohort> others) {
    return new Observations(parameters, others, stateLabels);
  }
}
