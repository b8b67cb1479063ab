package org.gibbsblocks.tables.ising.sites;

import java.util.Map;
import java.util.Objects;

/**
 * Sites and their covariates: all that a model is laid on.
 *
 * @param covariates a value for each site, by the name that the model uses, in the model's order
 * @param levels of each text covariate, the reference first, with 1 at their sites. A gap that was
 *     filled in has shares.
 */
public record SiteDesign(
    Sites sites, Map<String, double[]> covariates, Map<String, Map<String, double[]>> levels) {
  public static SiteDesign of(Sites sites) {
    return new SiteDesign(sites, Map.of(), Map.of());
  }

  /** A covariate's value at each site. The level is empty for a numeric one. */
  public double[] values(String covariate, String level) {
    return Objects.requireNonNull(
        level.isEmpty()
            ? covariates.get(covariate)
            : levels.getOrDefault(covariate, Map.of()).get(level));
  }
}
