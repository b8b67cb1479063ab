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
              "The state of every site in every sample. Ising Exact Likelihood takes it as it "
                  + "is.")
          .column(
              "Sample, Row, Column, Node, Value",
              "A row for each site. The layouts grid and items have a column for each column of"
                  + " the map, or each item.");

  public static final OutPort STATISTICS =
      new OutPort("statistics", "A row for each sample.")
          .column("Sample, Energy", "The energy is minus the model's exponent.")
          .column("Mean spin, Largest share", "The mean state, and the share of the commonest one.")
          .column(
              "Field statistic, Coupling statistic",
              "The sum of the states, and of their products over neighbours. For Potts, the "
                  + "neighbours that are alike.")
          .column(
              "Horizontal statistic, Vertical statistic, Diagonal statistic, Antidiagonal "
                  + "statistic",
              "The Coupling statistic by direction.");

  public static final OutPort SUMMARY =
      OutPort.summary("The run in one row.")
          .column("Method, Exact", "What ran. Only exact draws are guaranteed to follow the model.")
          .column("Converged, R-hat, Effective sample size", "How well the Markov chains agreed.")
          .column(
              "Burn-in, Thinning, Sweeps",
              "In sweeps: before the first sample, between samples, and in all.")
          .column("Acceptance rate", "Of the method compressed.")
          .column("Samples, Sites, Held sites", "What was drawn.");

  public static final OutPort TERMS =
      new OutPort("terms", "A row for each sample and term of the model.")
          .column(
              "Sample, Term, Source, Target, State, Statistic",
              "The sufficient statistic: the sum that the term's Estimate multiplies.");

  private SamplerPorts() {}
}
