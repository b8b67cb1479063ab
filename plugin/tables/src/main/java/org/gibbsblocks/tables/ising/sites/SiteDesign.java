package org.gibbsblocks.tables.ising.sites;

import java.util.Map;

/**
 * Sites and their covariates: all that a model is laid on.
 *
 * @param covariates a value for each site, by the name that the model uses, in the model's order
 */
public record SiteDesign(Sites sites, Map<String, double[]> covariates) {
  public static SiteDesign of(Sites sites) {
    return new SiteDesign(sites, Map.of());
  }
}
