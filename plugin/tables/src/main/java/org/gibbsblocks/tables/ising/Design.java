package org.gibbsblocks.tables.ising;

import java.util.Map;

/**
 * Sites and their covariates: all that a model is laid on.
 *
 * @param covariates a value for each site, by the name that the model uses, in the model's order
 */
public record Design(Sites sites, Map<String, double[]> covariates) {
  public static Design of(Sites sites) {
    return new Design(sites, Map.of());
  }
}
