package org.gibbsblocks.tables;

import java.util.List;
import org.gibbsblocks.tables.chain.learner.ChainLearnerNode;
import org.gibbsblocks.tables.chain.normaliser.ChainNormaliserNode;
import org.gibbsblocks.tables.chain.sampler.ChainSamplerNode;
import org.gibbsblocks.tables.ising.diagnostics.IsingDiagnosticsNode;
import org.gibbsblocks.tables.ising.hidden.HiddenPottsNode;
import org.gibbsblocks.tables.ising.likelihood.IsingLikelihoodNode;
import org.gibbsblocks.tables.ising.sampler.IsingSamplerNode;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.sbm.diagnostics.SbmDiagnosticsNode;
import org.gibbsblocks.tables.sbm.predictor.SbmPredictorNode;
import org.gibbsblocks.tables.sbm.sampler.SbmSamplerNode;
import org.gibbsblocks.tables.sbm.vem.SbmVemNode;

/** The extension's nodes. */
public final class Nodes {
  private Nodes() {}

  /** In the order of the node repository and of the command line's help. */
  public static List<NodeDefinition> all() {
    return List.of(
        new ChainLearnerNode(),
        new ChainNormaliserNode(),
        new ChainSamplerNode(),
        new IsingLikelihoodNode(),
        new IsingSamplerNode(),
        new IsingDiagnosticsNode(),
        new HiddenPottsNode(),
        new SbmVemNode(),
        new SbmSamplerNode(),
        new SbmDiagnosticsNode(),
        new SbmPredictorNode());
  }

  public static NodeDefinition byId(String id) {
    return all().stream().filter(node -> node.info().id().equals(id)).findFirst().orElseThrow();
  }
}
