package org.gibbsblocks.tables.isinglikelihood;

import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.OutPort;

/** The node's own ports. */
final class Ports {
  static final InPort DATA =
      InPort.optional(
              "data",
              "What was observed. Either a row for each site, with Row and Column (or Node), Value and"
                  + " optionally Sample and covariates; or a grid, in which the table is the map; or"
                  + " items, with a row for each respondent. An empty value is summed over.")
          .ofObservations();

  static final InPort MODEL =
      InPort.optional(
          "model",
          "A model to evaluate instead of fitting one: this node's model output, or a table with"
              + " the columns Term and Estimate. With a Model column, each model in it is evaluated.");

  static final OutPort MODEL_OUT =
      new OutPort(
          "model",
          "A row for each parameter, with its standard error and 95% interval. The table holds the"
              + " whole model: connect it to Ising Sampler, or to this node with other data.");

  static final OutPort SUMMARY =
      OutPort.summary(
          "The log-likelihood, Log Z, AIC and BIC, the test of independence, and what was run.");

  static final OutPort SITES =
      new OutPort(
          "sites",
          "For each site, the probability of the positive state (or of each Potts state) under the"
              + " model alone, the same given all other observed values, and the residual from that.");

  static final OutPort SAMPLES =
      new OutPort("samples", "The log probability of each sample: a map, or a respondent.");

  private Ports() {}
}
