package org.gibbsblocks.tables.ising;

import org.gibbsblocks.tables.data.Option;

/** What becomes of a site that lacks a covariate. */
public enum MissingCovariates implements Option.Labelled {
  FAIL("Stop the node"),
  NEIGHBOUR_MEAN("Fill in the neighbours' mean"),
  DROP_SITE("Leave the site out");

  private final String label;

  MissingCovariates(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }
}
