package org.gibbsblocks.tables.ising.sampler;

import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.OutPort;

/** The ports of the Ising Sampler, but for the graph, which both Ising nodes have. */
public final class SamplerPorts {
  public static final InPort MODEL =
      InPort.optional(
          "model",
          "The model to draw from: the model output of Ising Exact Likelihood, or a typed table"
              + " with the columns Term and Estimate. Without it, the settings give the field and"
              + " the coupling.");

  public static final InPort SITES =
      InPort.optional(
              "sites",
              "A row for each site, with Row and Column (or Node) and the model's covariates. The data"
                  + " that the model was fitted to will do. Without it, the sites are the model's own,"
                  + " or a lattice of the size given in the settings.")
          .ofObservations();

  public static final OutPort SAMPLES =
      new OutPort(
          "samples",
          "The state of every site in every sample, ready for Ising Exact Likelihood. By default a"
              + " row for each site, with the other columns of the sites table where a model is"
              + " connected.");

  public static final OutPort STATISTICS =
      new OutPort(
          "statistics",
          "A row for each sample: its mean spin, its energy, and the sums that the field and the"
              + " couplings multiply.");

  public static final OutPort SUMMARY =
      OutPort.summary(
          "The method that ran, whether its draws are exact, and how well its chains agreed.");

  public static final OutPort TERMS =
      new OutPort(
          "terms",
          "The sufficient statistic of each term of the model in each sample: the sum that the"
              + " term's Estimate multiplies.");

  private SamplerPorts() {}
}
