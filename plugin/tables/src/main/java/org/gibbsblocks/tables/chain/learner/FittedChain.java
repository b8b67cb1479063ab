package org.gibbsblocks.tables.chain.learner;

import java.util.List;
import org.gibbsblocks.core.chain.learn.ModelScore;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.view.Panel;

/** One kind of chain, fitted. */
interface FittedChain {
  /** Of the whole sequences. */
  ModelScore score();

  /** The rows of the selection. */
  List<ModelScore> compared();

  /** What was fitted, in the words of the settings. */
  String model();

  boolean converged();

  void write(PotentialsWriter potentials, Outputs outputs, Run run);

  /** The transitions first. */
  List<Panel> panels();
}
