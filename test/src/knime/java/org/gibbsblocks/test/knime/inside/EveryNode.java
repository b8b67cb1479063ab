package org.gibbsblocks.test.knime.inside;

/** A small workflow in which every node runs, with some settings not the default. */
final class EveryNode {
  private EveryNode() {}

  static Flow build(String name) throws Exception {
    Flow flow = Flow.create(name);
    Step.Output potentials = Base.paperChain(flow).out();
    Step sequences =
        flow.add("chain-sampler")
            .set("length", "10")
            .set("samples", "3")
            .in("potentials", potentials);
    flow.add("chain-learner").set("order", "1").in("sequences", sequences.out("sequences"));
    flow.add("chain-normaliser")
        .set("length", "10")
        .set("method", "recursion")
        .in("potentials", potentials)
        .in("sequences", sequences.out("sequences"));

    Step lattices =
        flow.add("ising-sampler")
            .set("rows", "5")
            .set("columns", "12")
            .set("coupling", "0.25")
            .set("samples", "2")
            .set("seed", "9007199254740993");
    Step fields =
        flow.add("ising-likelihood")
            .set("value-column", "Value")
            .set("couplings", "anisotropic")
            .set("group-columns", "Sample")
            .in("data", lattices.out("samples"));
    flow.add("ising-diagnostics")
        .set("group-columns", "Sample")
        .in("data", lattices.out("samples"))
        .in("model", fields.out("model"));

    Step.Output edges = Base.reader(flow, "karate.csv").out();
    Step fit =
        flow.add("sbm-vem")
            .withPort("Hierarchy")
            .withPort("Effects")
            .withPort("Picture")
            .set("blocks", "2")
            .set("degree-corrected", "true")
            .in("edges", edges);
    flow.add("sbm-sampler")
        .in("blocks", fit.out("blocks"))
        .in("memberships", fit.out("memberships"));
    flow.add("sbm-diagnostics")
        .in("edges", edges)
        .in("memberships", fit.out("memberships"))
        .in("blocks", fit.out("blocks"));
    flow.add("sbm-predictor")
        .in("memberships", fit.out("memberships"))
        .in("blocks", fit.out("blocks"))
        .in("pairs", edges);

    flow.add("hidden-potts")
        .set("states", "2")
        .set("value-column", "Greenness")
        .in("data", Base.reader(flow, "meadow.csv").out());
    return flow;
  }
}
