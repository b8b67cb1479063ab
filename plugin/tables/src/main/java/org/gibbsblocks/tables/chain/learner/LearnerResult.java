package org.gibbsblocks.tables.chain.learner;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.core.chain.learn.ModelScore;
import org.gibbsblocks.core.chain.learn.ObservedSequences;
import org.gibbsblocks.core.chain.model.ChainTerms;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.view.Panel;

/** One group's sequences, and the chain that was fitted to them. */
final class LearnerResult implements Result {
  private final TrainingSequences sequences;
  private final boolean hidden;
  private final boolean cyclic;
  private final FittedChain fitted;

  LearnerResult(Job job) {
    LearnerSettings.Kind kind = job.get(LearnerSettings.KIND);
    hidden = kind == LearnerSettings.Kind.HIDDEN;
    cyclic = job.get(LearnerSettings.CYCLIC);
    sequences = TrainingSequences.read(job, job.run().part(0, 0.2));
    if (sequences.data().longest() == 1) {
      job.warn("Every sequence has one position, so they tell nothing of transitions.");
    }
    Run run = job.run().part(0.2, 1);
    fitted =
        switch (kind) {
          case MARKOV -> new FittedMarkovChain(sequences, job, run);
          case GIBBS -> new FittedGibbsChain(sequences, job, run);
          case HIDDEN -> new FittedHiddenChain(sequences, job, run);
        };
    if (!fitted.converged()) {
      job.warn(
          "The fit was still improving slowly when it stopped, so the data say little about some"
              + " of its parameters. Try a lower order, or fewer hidden states.");
    }
  }

  /** The order that the setting gives, which the sequences must be long enough to show. */
  static int checkedOrder(long order, ObservedSequences data) {
    if (order >= data.longest()) {
      throw LearnerSettings.ORDER
          .about()
          .refusal("must be below " + data.longest() + ", the length of the longest sequence.");
    }
    ChainTerms.checkOrder(data.states(), (int) order);
    return (int) order;
  }

  @Override
  public void write(Outputs outputs, Run run) {
    write(fitted.score(), outputs.writer(ChainLearnerNode.SUMMARY))
        .whole(sequences.data().count())
        .text(fitted.model())
        .endRow();
    TableWriter selection = outputs.writer(ChainLearnerNode.SELECTION);
    for (ModelScore score : fitted.compared()) {
      write(score, selection).flag(score.size() == fitted.score().size()).endRow();
    }
    TableWriter potentials = outputs.writer(ChainLearnerNode.POTENTIALS);
    fitted.write(new PotentialsWriter(potentials, sequences.extent(), cyclic), outputs, run);
  }

  private TableWriter write(ModelScore score, TableWriter out) {
    return (hidden ? out.whole(1).whole(score.size()) : out.whole(score.size()).missing())
        .real(score.logLikelihood())
        .whole(score.parameters())
        .real(score.bic())
        .real(score.observations());
  }

  @Override
  public String status() {
    return fitted.converged() ? "OK" : "Not converged";
  }

  @Override
  public List<Panel> panels() {
    List<Panel> panels = new ArrayList<>(fitted.panels());
    if (fitted.compared().size() > 1) {
      String size = hidden ? "Hidden states" : "Order";
      String note =
          hidden ? "" : " On the positions that all orders predict, unlike the summary's BIC.";
      panels.add(LearnerCharts.bic(size, note, fitted.compared(), fitted.score().size()));
    }
    return panels;
  }
}
